"""What needs more than the text: the turns before, and what the app knows."""

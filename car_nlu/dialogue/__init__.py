"""What needs the turn before: follow-ups, replies and the context that carries them."""

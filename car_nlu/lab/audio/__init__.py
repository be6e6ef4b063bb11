"""Recordings as input: which files name them, and what a recogniser hears in them."""

"""Batching, the training loop and export."""

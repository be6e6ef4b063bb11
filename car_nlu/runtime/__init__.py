"""Checkpoints, bundles, back ends and decoding."""

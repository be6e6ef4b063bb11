"""Make a checkpoint into a bundle. Serving never needs this."""

"""The corpus's formats and generator, replay files and scores."""

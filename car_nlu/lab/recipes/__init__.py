"""A recipe makes all the shipped weights from the sources, in stages that are cached and resume."""

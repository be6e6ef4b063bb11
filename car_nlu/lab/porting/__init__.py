"""A model for another runtime, with what a port must reproduce. docs/porting.md explains the files."""

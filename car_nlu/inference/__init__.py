"""Run a model on text, and decode its scores into clauses."""

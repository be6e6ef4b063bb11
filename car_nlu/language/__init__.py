"""Text normalisation, the label sets, and the clauses that a model finds."""

"""An utterance: its normalised text, the situation that it was said in, and the clauses that it holds."""

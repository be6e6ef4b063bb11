"""Take one utterance through every stage, in order."""

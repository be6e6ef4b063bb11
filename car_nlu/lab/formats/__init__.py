"""The files that labelled and unlabelled utterances come in. Every reader and writer streams."""

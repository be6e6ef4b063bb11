"""Scores, reports and comparisons of bundles."""

"""From raw recordings to labelled rows: redaction, mining, suggestions and review."""

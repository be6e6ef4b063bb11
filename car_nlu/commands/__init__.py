"""From clauses to vehicle commands: the catalog, numerals and the resolver."""

"""From clauses to commands: read each against the catalog, guard it, and apply the rules between them."""

"""The coach at the table: hints, threats and the marks that point them out."""

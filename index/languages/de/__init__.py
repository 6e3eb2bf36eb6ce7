"""German: tagging, queries and example rules."""

"""English: tagging, queries and example rules."""

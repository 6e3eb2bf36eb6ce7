"""Spanish: tagging, queries and example rules."""

"""What the user decided about words and lines, and how it changes results."""

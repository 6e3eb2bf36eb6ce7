"""From a query to hits, and from hits to lines."""

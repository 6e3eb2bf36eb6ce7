"""The published methods, written from their descriptions (see docs/methods.md)."""

"""One package for each language, named by its ISO 639-1 code."""

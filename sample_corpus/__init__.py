"""Model-written sample texts, one folder for each language."""

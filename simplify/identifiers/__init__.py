"""Trained classifiers that say which words are hard."""

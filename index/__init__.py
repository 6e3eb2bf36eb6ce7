"""Corpora: read files, annotate, store and query them."""

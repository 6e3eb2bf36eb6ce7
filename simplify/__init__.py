"""Lexical simplification of annotated sentences."""

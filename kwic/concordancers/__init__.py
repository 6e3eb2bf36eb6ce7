"""Reads the concordances that other programs export."""

"""Tagging and parsing of raw text."""

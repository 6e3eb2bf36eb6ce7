"""The masked language model."""

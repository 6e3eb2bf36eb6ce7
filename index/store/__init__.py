"""The corpus on disk (specified in docs/store.md)."""

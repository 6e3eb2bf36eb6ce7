"""The terminal app of `kwic browse`."""

"""Measures against other people's data, which the user supplies."""

"""The speed of every feature, through each interface."""

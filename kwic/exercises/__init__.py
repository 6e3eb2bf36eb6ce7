"""Fill-the-gap exercises from simplified lines."""

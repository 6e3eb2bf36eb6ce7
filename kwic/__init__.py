"""Concordance lines, simplified to a learner's level."""

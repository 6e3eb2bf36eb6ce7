"""The learner lexicon: its text format, its compiled form and its checks."""

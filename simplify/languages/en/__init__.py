"""English: its lexicon, inflection and grammar."""

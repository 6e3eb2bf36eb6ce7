"""German: lexicon, inflection and agreement."""

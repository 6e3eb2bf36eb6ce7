"""Spanish: lexicon, inflection and agreement."""

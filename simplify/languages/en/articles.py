"""What a word list may put before a word, and everyday expressions that begin the same way."""

ARTICLES = frozenset("the a an to".split())
EXPRESSIONS = frozenset(["a bit", "a couple of", "a few", "a little", "a lot", "a lot of"])

"""What a word list may put before a word, and everyday expressions that begin the same way."""

ARTICLES = frozenset("der die das ein eine".split())
EXPRESSIONS = frozenset(["das heißt", "ein bisschen", "ein paar", "ein wenig"])

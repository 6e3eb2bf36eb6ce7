"""What a word list may put before a word, and everyday expressions that begin the same way."""

ARTICLES = frozenset("el la los las un una".split())
EXPRESSIONS = frozenset(["un poco", "una vez", "un par de", "el que", "el cual"])

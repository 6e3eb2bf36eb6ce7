"""Closed classes of English words that both searching and simplifying need."""

# Short forms that stand for one word only. 's and 'd stand for several.
CONTRACTED = {
    "n't": "not", "'m": "be", "'re": "be", "'ve": "have", "'ll": "will",
    "ca": "can", "wo": "will", "sha": "shall", "ai": "be",
}  # fmt: skip
ADVERB_PARTICLES = frozenset(
    "up down out off away back aside apart together forward forth ahead along behind".split()
)
PARTICLES = ADVERB_PARTICLES | frozenset("on in over through about around round across by".split())
OBJECT_PRONOUNS = frozenset(
    """me you him her it us them myself yourself himself herself itself ourselves yourselves
    themselves""".split()
)


def straight(word: str) -> str:
    """With the apostrophe that a keyboard types."""
    return word.replace("’", "'")

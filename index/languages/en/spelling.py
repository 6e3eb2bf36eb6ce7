"""British and American spellings, from breame's list."""

from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS

# Listed as British, but usual in American English too, or another word there.
_NOT_PAIRS = tuple(
    """buses bused busing gases gauge gauging axe aesthetic archaeolog cancellation dialogue
    analyses paralyses tonne philtre connexion biassed sheikh glamour gaol waggon gramme
    gryphon prologue epilogue monologue travelogue disc instal licenced licencing minibuses
    liquidise grille mediaeval kidnap worship edoema groyne kilogramme milligramme
    tranquilly louvre""".split()
)
# American spellings that are also British words: a reality check, a computer program.
_SHARED = tuple(
    """check draft tire story stories curb meter program license licensing practic
    judgment""".split()
)

AMERICAN: dict[str, str] = {
    british: american
    for british, american in BRITISH_ENGLISH_SPELLINGS.items()
    if not british.startswith(_NOT_PAIRS) or british.startswith(("discolour", "instalment"))
}
BRITISH = {us: uk for uk, us in AMERICAN.items() if not us.startswith(_SHARED)}
BRITISH |= {"program": "programme", "programs": "programmes"}


def american(word: str) -> str:
    return AMERICAN.get(word, word)


def variants(word: str) -> list[str]:
    """The word's other spellings."""
    word = word.lower()
    return [AMERICAN[word]] if word in AMERICAN else [BRITISH[word]] if word in BRITISH else []

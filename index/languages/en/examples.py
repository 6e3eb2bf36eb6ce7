"""English words that make a sentence a poor example."""

OMITS_SUBJECTS = False
SUBJECT_RELATIONS = frozenset({"nsubj", "nsubjpass", "nsubj:pass", "csubj", "csubjpass", "expl"})
CONNECTIVES = frozenset(
    """and or nor but yet so because although however moreover furthermore also besides therefore
    thus hence then instead nevertheless nonetheless otherwise likewise similarly meanwhile
    consequently finally still plus""".split()
)
# Not "it" or "that", which as often point to nothing: it rains, said that.
ANAPHORIC_PRONOUNS = frozenset("this these those such latter he she him".split())
ANAPHORIC_ADVERBS = frozenset("then here thereafter afterwards afterward previously".split())
NEGATIONS = frozenset("not n't n’t no never nor neither nobody nothing none nowhere".split())
ANSWERS = frozenset("yes no yeah yep nope well ok okay sure right exactly indeed oh ah".split())
SENSITIVE = frozenset(
    """fuck fucking fucker motherfucker shit shitty bullshit cunt bitch bastard asshole arsehole
    arse ass dick dickhead cock pussy twat wanker bollocks piss slut whore nigger nigga faggot fag
    dyke retard retarded paki spic chink tranny""".split()
)
UNITS = frozenset("km kg cm mm ml mg kw kwh mw mph lb lbs oz ft bn etc vs mr mrs ms dr".split())

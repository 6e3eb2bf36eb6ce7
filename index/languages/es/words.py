"""Closed classes of Spanish words that tagging, searching and simplifying share."""

REFLEXIVES = ("me", "te", "se", "nos", "os", "se")  # by person, singular then plural
OBJECT_CLITICS = ("lo", "la", "los", "las")
CLITICS = (*dict.fromkeys(REFLEXIVES), "le", "les", *OBJECT_CLITICS)
# Verbs that the pronoun of the next verb can stand in front of, or be attached to
AUXILIARIES = tuple(
    """haber estar poder deber soler ir tener querer seguir volver empezar comenzar acabar venir
    continuar dejar llegar intentar""".split()
)
AUXILIARY_LINKS = ("a", "de", "que")  # va a subir, ha de subir, tiene que subir

"""Spanish words that make a sentence a poor example."""

OMITS_SUBJECTS = True
SUBJECT_RELATIONS = frozenset({"nsubj", "nsubj:pass", "csubj", "csubj:pass"})
CONNECTIVES = frozenset(
    """y e o u ni pero mas sino pues porque aunque además asimismo también tampoco luego así
    incluso encima entonces finalmente igualmente""".split()
)
ANAPHORIC_PRONOUNS = frozenset(
    """eso esto aquello ello tal tales este esta estos estas ese esa esos esas aquel aquella
    aquellos aquellas éste ésta éstos éstas ése ésa ésos ésas aquél aquélla""".split()
)
ANAPHORIC_ADVERBS = frozenset(
    "entonces allí allá ahí aquí acá anteriormente posteriormente".split()
)
NEGATIONS = frozenset("no ni nunca jamás tampoco nadie nada ningún ninguno ninguna sino".split())
ANSWERS = frozenset("sí si no claro bueno bien vale pues exacto efectivamente vaya ah oh".split())
SENSITIVE = frozenset(
    """mierda puta puto joder jodido coño cabrón gilipollas cojón cojonudo hostia follar polla
    maricón marica pendejo chingar verga culo cagar capullo imbécil idiota subnormal zorra carajo
    boludo pelotudo hijoputa mamada pinche sudaca negrata bollera""".split()
)
UNITS = frozenset("km kg cm mm ml mg kw kwh mw m2 etc sr sra dr dra núm pág art".split())

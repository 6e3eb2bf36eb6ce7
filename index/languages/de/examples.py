"""German words that make a sentence a poor example."""

OMITS_SUBJECTS = False
SUBJECT_RELATIONS = frozenset({"nsubj", "expl"})
CONNECTIVES = frozenset(
    """und oder aber denn sondern doch jedoch weil obwohl außerdem zudem auch ebenso ebenfalls also
    deshalb deswegen daher darum trotzdem dennoch allerdings dann sogar schließlich andererseits
    hingegen dagegen folglich somit stattdessen überdies ferner""".split()
)
ANAPHORIC_PRONOUNS = frozenset(
    """dies diese dieser dieses diesem diesen jene jener jenes jenem jenen solche solcher solches
    solchem solchen derselbe dieselbe dasselbe letztere letzterer letzteres""".split()
)
ANAPHORIC_ADVERBS = frozenset(
    """dort dorthin hier damals danach davor daraufhin dabei dadurch hierbei hierzu hierfür zuvor
    seitdem seither demnach""".split()
)
NEGATIONS = frozenset(
    "nicht nichts nie niemals niemand nirgends weder kein keine keiner keines keinem keinen".split()
)
ANSWERS = frozenset("ja nein doch genau klar gut okay naja nun tja ach oh natürlich sicher".split())
SENSITIVE = frozenset(
    """scheiße scheiß scheißen beschissen arsch arschloch ficken fick fotze hure hurensohn nutte
    schlampe wichser wichsen kacke kacken pissen verarschen idiot vollidiot schwuchtel neger kanake
    spast missgeburt titte drecksau""".split()
)
UNITS = frozenset("km kg cm mm ml mg kw kwh mw qm etc usw bzw ca nr mio mrd dr vgl".split())

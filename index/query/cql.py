"""The Corpus Query Language, as far as docs/queries.md lists it."""

from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args
from lark.exceptions import VisitError

from index.errors import QueryError
from index.query.pattern import Either, Pattern, Repeat, SentenceEdge, Series
from index.query.strings import matching
from index.query.tokens import AllOf, AnyToken, Is, Not, OneOf, Test
from index.sentence import ATTRIBUTES
from index.store.corpus import Corpus

MAX_NESTING = 30

_GRAMMAR = r"""
query: either [WITHIN (NAME | SENTENCE)] ";"?
?either: series ("|" series)*
?series: (repeat | edge)+
?repeat: atom | atom (SIGN | RANGE)
?atom: "(" either ")" | "[" one_of "]" | "[" "]" -> any_token | STRING [FLAGS] -> word
edge: EDGE
?one_of: all_of ("|" all_of)*
?all_of: test ("&" test)*
?test: NAME RELATION STRING [FLAGS] -> compare | "!" test -> negate | "(" one_of ")"

WITHIN: "within"
SENTENCE: /<\s*s\s*\/>/
EDGE: /<\/?s>/
SIGN: /[?*+]/
RANGE: /\{\s*(\d{1,9}\s*(,\s*\d{0,9})?|,\s*\d{1,9})\s*\}/
RELATION: /!?=/
STRING: /"(\\.|""|[^"\\])*"/ | /'(\\.|''|[^'\\])*'/
FLAGS: /%[a-z]+/
NAME: /[a-z_]\w*/i
%ignore /\s+/
"""
_DESCRIPTIONS = {
    "WITHIN": "within s",
    "SENTENCE": "<s/>",
    "EDGE": "<s>",
    "SIGN": "? * +",
    "RANGE": "{n,m}",
    "RELATION": "= or !=",
    "STRING": 'a "quoted" value',
    "FLAGS": "%c",
    "NAME": "a name such as lemma",
    "$END": "the end",
    "<END-OF-FILE>": "the end",
}


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="query", parser="lalr")


def parse_cql(query: str, corpus: Corpus) -> tuple[Pattern, bool]:
    """The pattern, and whether a match must stay within a sentence."""
    try:
        tree = _parser().parse(query)
    except UnexpectedInput as error:
        ended = getattr(error, "token", Token("", "")).type == "$END"
        names = error.interactive_parser.accepts()
        expected = sorted(
            _DESCRIPTIONS.get(name) or _parser().get_terminal(name).pattern.value for name in names
        )
        problem = "The query ends too soon." if ended else "This is not CQL that kwic supports."
        place = len(query) if ended else error.pos_in_stream or 0
        raise _error(query, place, f"{problem} Expected: {',  '.join(expected)}") from error
    depths = {id(tree): 0}
    for node in tree.iter_subtrees_topdown():
        depths |= {id(child): depths[id(node)] + 1 for child in node.children}
    if max(depths.values()) > MAX_NESTING:
        raise QueryError(f"The query is nested more than {MAX_NESTING} deep.")
    try:
        return _Builder(query, corpus).transform(tree)
    except VisitError as error:
        raise error.orig_exc from None


def _error(query: str, place: int, message: str) -> QueryError:
    line = "".join(" " if character.isspace() else character for character in query)
    start = max(0, place - 50)
    return QueryError(f"{message}\n  {line[start : place + 25]}\n  {' ' * (place - start)}^")


@v_args(inline=True)
class _Builder(Transformer[Token, tuple[Pattern, bool]]):
    def __init__(self, text: str, corpus: Corpus) -> None:
        super().__init__(visit_tokens=False)
        self._text, self._corpus = text, corpus

    def _fail(self, token: Token, message: str) -> QueryError:
        return _error(self._text, token.start_pos or 0, message)

    def query(self, pattern: Pattern, _: Any, unit: Token | None) -> tuple[Pattern, bool]:
        if unit and unit.type == "NAME" and unit != "s":
            raise self._fail(unit, "Only `within s` is supported.")
        return pattern, bool(unit)

    def either(self, *options: Pattern) -> Pattern:
        return Either(options)

    def series(self, *items: Pattern) -> Pattern:
        return Series(items)

    def edge(self, tag: Token) -> Pattern:
        return SentenceEdge(tag == "<s>")

    def repeat(self, item: Pattern, sign: Token) -> Pattern:
        numbers = {"?": "0,1", "*": "0,", "+": "1,"}.get(sign) or sign.strip("{}")
        low, high = (numbers.split(",") * 2)[:2]
        least, most = int(low.strip() or 0), int(high) if high.strip() else None
        if most is not None and most < least:
            raise self._fail(sign, "The second number is below the first.")
        return Repeat(item, least, most)

    def any_token(self) -> Test:
        return AnyToken()

    def one_of(self, *tests: Test) -> Test:
        return OneOf(*tests)

    def all_of(self, *tests: Test) -> Test:
        return AllOf(*tests)

    def negate(self, test: Test) -> Test:
        return Not(test)

    def word(self, value: Token, flags: Token | None) -> Test:
        return self.compare(value.update(value="word"), "=", value, flags)

    def compare(self, name: Token, relation: str, value: Token, flags: Token | None) -> Test:
        present = [attribute for attribute in ATTRIBUTES if self._corpus.has(attribute)]
        if name not in present and name != "word":
            raise self._fail(name, f"This corpus has no '{name}'. It has: {', '.join(present)}.")
        if flags and set(flags) - set("%cd"):
            raise self._fail(flags, "Only %c and %d are supported.")
        expression = value[1:-1].replace(value[0] * 2, value[0])
        vocabulary, letters = self._corpus.vocabulary[name], flags or ""
        try:
            test = Is(str(name), matching(vocabulary, expression, "c" in letters, "d" in letters))
        except QueryError as error:
            raise self._fail(value, str(error)) from error
        return test if relation == "=" else Not(test)

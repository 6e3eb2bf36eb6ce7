"""CQL against `re`, with one letter for each token."""

import contextlib
import random
import re

import pytest
from corpora import build

from index.errors import QueryError
from index.query.search import search


def spans(corpus, query):
    hits = search(corpus, query)
    return list(zip(hits.starts.tolist(), hits.ends.tolist(), strict=True))


def generated(rng, depth=0):
    """The same pattern in CQL and as a regular expression."""
    kind = rng.choice(["token"] * 2 + ["series", "either", "repeat"] * (depth < 3))
    if kind == "token":
        a, b = rng.sample("abcd", 2)
        return rng.choice(
            [
                (f'"{a}"', a),
                (f'"{a.upper()}"%c', a),
                ("[]", "."),
                (f'[word!="{a}"]', f"[^{a}]"),
                (f'[word="{a}" | lemma="{b}"]', f"[{a}{b}]"),
                (f'[word="[{a}{b}]" & !(lemma="{b}")]', a),
            ]
        )
    parts = [generated(rng, depth + 1) for _ in range(1 if kind == "repeat" else rng.randint(2, 3))]
    sign = rng.choice(["?", "*", "+", "{2}", "{0,2}", "{1,}"]) * (kind == "repeat")
    cql, regex = zip(*parts, strict=True)
    between = "|" * (kind == "either")
    return f"({f' {between} '.join(cql)}){sign}", f"(?:{between.join(regex)}){sign}"


def expected(units, regex):
    """The shortest match from each start, then the earliest start for each end."""
    by_end, offset = {}, 0
    for unit in units:
        for start in range(len(unit)):
            ends = range(start + 1, len(unit) + 1)
            if end := next((e for e in ends if regex.fullmatch(unit, start, e)), None):
                by_end.setdefault(offset + end, offset + start)
        offset += len(unit)
    return sorted((start, end) for end, start in by_end.items())


def test_matches_equal_those_of_re():
    rng = random.Random(1)
    documents = [
        ["".join(rng.choices("abcd", [8, 4, 2, 1], k=rng.randint(1, 5))) for _ in range(size)]
        for size in (3, 3, 3, 3, 3, 3, 2, 1)
    ]
    corpus = build(*([" ".join(sentence) for sentence in document] for document in documents))
    assert len(corpus.segments) > 1
    sentences = [sentence for document in documents for sentence in document]
    for _ in range(400):
        cql, text = generated(rng)
        regex = re.compile(text)
        if regex.fullmatch(""):
            with pytest.raises(QueryError, match="no token"):
                search(corpus, cql)
            continue
        assert spans(corpus, cql) == expected(map("".join, documents), regex), cql
        assert spans(corpus, f"{cql} within s") == expected(sentences, regex), cql


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ('<s> "a"', [(0, 1), (3, 4)]),
        ('"a" </s>', [(4, 5), (7, 8)]),
        ("<s> []+ </s>", [(0, 3), (3, 5), (5, 8)]),
        ('<s> "a" []* "b" "a"', []),
        ('"c" </s> <s> "a"', [(2, 4)]),
        ('"c" "a"', [(2, 4)]),
        ('"c" "a" within <s/>', []),
        ('"a" "é"', []),
        ('"E"%cd', [(5, 6)]),
        ('"[e]"%d', [(5, 6)]),
        ("'b' 'c';", [(1, 3)]),
    ],
)
def test_edges_and_flags(query, found):
    assert spans(build(["a b c", "a a"], ["é b a"]), query) == found


@pytest.mark.parametrize(
    ("query", "place"),
    [
        ('[word="a"', 9),
        ('[word="a" &]', 11),
        ("[word=a]", 6),
        ('[tag="a"]', 1),
        ('[pos="NOUN"]', 1),
        ('[word="(a"]', 6),
        ('"a"%x', 3),
        ('"a"{3,1}', 3),
        ('"a" within p', 11),
        ('x:[word="a"]', 0),
        ('"a" :: match.x="b"', 4),
    ],
)
def test_an_error_points_at_its_place(query, place):
    with pytest.raises(QueryError) as caught:
        search(build(["a b"]), query)
    assert str(caught.value).splitlines()[-2:] == [f"  {query}", f"  {' ' * place}^"]


@pytest.mark.parametrize(
    "query",
    [
        '"a" ' * 600,
        "((([]{1,99}){1,99}){1,99})",
        "[]{999999999}",
        "[" + "!" * 1500 + 'word="a"]',
        "(" * 400 + '"a"' + ")+" * 400,
        '"(a{9999}){9999}"',
    ],
)
def test_an_oversized_query_is_refused(query):
    with pytest.raises(QueryError):
        search(build(["a b"]), query)


def test_an_endless_regular_expression_is_stopped(monkeypatch):
    monkeypatch.setattr("index.query.strings.MAX_SECONDS", 0.1)
    with pytest.raises(QueryError, match="seconds"):
        search(build(["a" * 60 + "!"]), '"(a|aa)+"')


def test_any_query_gives_hits_or_a_query_error():
    corpus, rng = build(["a/a/X b/b/Y", "ñ/ñ/X"]), random.Random(2)
    pieces = [
        *"[]()\"'|&!?*+{}=%,;<>/\\ .-\0\n\udc80",
        *'word lemma="a" within s <s> </s> %c 1 a b se'.split(),
    ]
    answered = 0
    for _ in range(3000):
        with contextlib.suppress(QueryError):
            hits = search(corpus, "".join(rng.choices(pieces, k=rng.randint(0, 7))))
            assert (hits.starts < hits.ends).all()
            answered += 1
    assert answered > 100

"""Spanish queries that end in a pronoun, or seem to."""

import pytest


@pytest.mark.parametrize(
    ("query", "count"),
    [
        (["converse"], 1),
        (["disperse"], 1),
        (["irse"], 2),
        (["irse", "--pos", "verb"], 2),
        (["irse", "--pos", "noun"], 0),
        (["comeros"], 1),
    ],
)
def test_counts(add_text, kwic, query, count):
    add_text("Quiero que converse y que disperse el humo. Ana se va hoy. Quiere irse y comer.")
    assert kwic(*query, "--count").stdout == f"{count}\n"

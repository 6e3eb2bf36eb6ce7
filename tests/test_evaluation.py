"""TSAR's metrics, on items made up here."""

import pytest

from simplify.evaluation.substitutes import Item, metrics


def test_metrics_of_a_worked_example():
    items = [Item("", "w", ["a", "a", "b", "w", "w", "w"]), Item("", "w", ["c"])]
    scores = metrics(items, [["b", "x", "a"], ["x", "y", "z", "c"]])
    assert scores["ACC@1"] == scores["Accuracy@3@top1"] == scores["Potential@3"] == 0.5
    assert (scores["Accuracy@2@top1"], scores["Potential@5"]) == (0, 1)
    assert scores["MAP@3"] == pytest.approx((1 + 2 / 3) / 3 / 2)


def test_predictions_are_inflected_and_never_abstain(records, tmp_path):
    lines = [
        "Los barcos esquivaron las rocas.\tesquivaron\tevitaron",
        "Oí dos alondras.\talondras\taves",
    ]
    (tmp_path / "set.tsv").write_text("\r\n".join(lines), "utf-8-sig")
    (scores,) = records(
        "eval", "substitutes", tmp_path / "set.tsv", "--predictions", tmp_path / "out"
    )
    first, second = (row.split("\t") for row in (tmp_path / "out").read_text("utf-8").splitlines())
    assert first[:3] == lines[0].split("\t")
    assert "pájaros" in second[2:]
    assert len(second) <= 12
    assert scores["ACC@1"] >= 0.5


def test_a_line_without_a_word_is_named(kwic, tmp_path):
    (tmp_path / "set.tsv").write_text("Una frase.\tfrase\nOtra frase.\n", "utf-8")
    assert "line 2" in kwic("eval", "substitutes", tmp_path / "set.tsv", status=1).stderr

"""What each paper asks its raters, and how their answers are scored."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from simplify.evaluation.ratings import COMPARISONS, GRADES, Ratings, comparison_scores, mean_grade


class Scale(NamedTuple):
    questions: Mapping[str, str]  # each one's name, and what its column's heading explains
    answers: Sequence[str]
    per_change: bool  # whether an item is one substitute, or else a whole sentence
    score: Callable[[Mapping[str, Ratings]], dict[str, float | None]]  # from ratings by question


SCALES = {
    "degraeuwe": Scale(
        {"rating": "as an example for learners, B is: better, similar or worse"},
        COMPARISONS,
        per_change=True,
        score=lambda ratings: comparison_scores(ratings["rating"]),
    ),
    "pimienta": Scale(
        {
            "fluency": "1-5: is B grammatically correct?",
            "meaning": "1-5: how much does B say the same as A?",
            "simplicity": "1-5: how much easier is B to read?",
        },
        GRADES,
        per_change=False,
        score=lambda ratings: {name: mean_grade(each) for name, each in ratings.items()},
    ),
}

"""Scores people's ratings as the two papers do. An item's ratings are one from each rater."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

BETTER, SIMILAR, WORSE = COMPARISONS = ("better", "similar", "worse")
GRADES = ("1", "2", "3", "4", "5")

Ratings = Sequence[Sequence[str]]


def fleiss_kappa(items: Ratings) -> float | None:
    """Over the items with two ratings or more. None without any, or if all ratings are alike."""
    counted = [Counter(ratings) for ratings in items if len(ratings) > 1]
    totals = sum(counted, Counter[str]())
    if len(totals) < 2:
        return None
    agreement = fmean(
        sum(n * (n - 1) for n in counts.values()) / (counts.total() * (counts.total() - 1))
        for counts in counted
    )
    chance = sum((n / totals.total()) ** 2 for n in totals.values())
    return (agreement - chance) / (1 - chance)


def is_suitable(ratings: Sequence[str]) -> bool:
    """Degraeuwe's rule, two of three better or one better and two similar, for any number."""
    return _most_say(BETTER, ratings) or (BETTER in ratings and WORSE not in ratings)


def _most_say(answer: str, ratings: Sequence[str]) -> bool:
    return 2 * ratings.count(answer) > len(ratings)


def comparison_scores(items: Ratings) -> dict[str, float | None]:
    """Degraeuwe's Table 4."""
    agreed = [len(set(item)) == 1 for item in items if len(item) > 1]
    return {
        **{answer: fmean(_most_say(answer, item) for item in items) for answer in COMPARISONS},
        "suitable": fmean(map(is_suitable, items)),
        "unanimous": fmean(agreed) if agreed else None,
        "kappa": fleiss_kappa(items),
    }


def mean_grade(items: Ratings) -> float | None:
    """As in Pimienta's Table 9: the mean of the items' means."""
    means = [fmean(map(int, ratings)) for ratings in items if ratings]
    return fmean(means) if means else None

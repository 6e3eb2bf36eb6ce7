"""How far a measured share may be from the true one."""

from math import sqrt


def margin(share: float, size: int) -> float:
    """At 95%, by the normal approximation."""
    return 1.96 * sqrt(share * (1 - share) / size)

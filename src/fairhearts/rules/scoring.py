"""What a deal costs, and when the game ends."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from fairhearts.rules.cards import JACK_OF_DIAMONDS
from fairhearts.rules.options import Rules
from fairhearts.rules.tricks import Trick

MOON = 26


def tally(tricks: Iterable[Trick], players: int) -> tuple[tuple[int, ...], int | None]:
    """Each seat's penalty points in `tricks`, and the seat that took the J♦."""
    penalties = [0] * players
    jack_seat = None
    for trick in tricks:
        winner = trick.winner
        for _, card in trick.plays:
            penalties[winner] += card.points
            if card is JACK_OF_DIAMONDS:
                jack_seat = winner
    return tuple(penalties), jack_seat


def with_jack(rules: Rules, points: Sequence[int], jack_seat: int | None) -> tuple[int, ...]:
    return tuple(
        own + rules.jack_of_diamonds * (seat == jack_seat) for seat, own in enumerate(points)
    )


def add_scores(totals: Sequence[int], scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(total + score for total, score in zip(totals, scores, strict=True))


def shooter_of(penalties: Sequence[int]) -> int | None:
    return penalties.index(MOON) if MOON in penalties else None


def score_deal(
    rules: Rules,
    totals: Sequence[int],
    penalties: Sequence[int],
    jack_seat: int | None,
    deal_number: int,
) -> tuple[int, ...]:
    """What each seat adds to `totals`, given the penalty points that it took."""
    shooter = shooter_of(penalties)
    if shooter is None:
        return with_jack(rules, penalties, jack_seat)

    added = with_jack(rules, [MOON - taken for taken in penalties], jack_seat)
    subtracted = with_jack(rules, [-taken for taken in penalties], jack_seat)
    if rules.moon == "auto":
        winners = winners_of(rules, add_scores(totals, added), deal_number)
        return subtracted if winners and shooter not in winners else added
    return added if rules.moon == "others_add" else subtracted


def winners_of(rules: Rules, totals: Sequence[int], deals_played: int) -> tuple[int, ...]:
    """The seats that have won after `deals_played` deals; none while the game goes on."""
    ended = deals_played >= rules.deals if rules.deals else max(totals) >= rules.target
    if not ended:
        return ()
    lowest = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
    return () if len(lowest) > 1 and rules.ties == "play_on" else lowest

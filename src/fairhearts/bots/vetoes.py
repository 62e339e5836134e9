"""Cards that no careful player would forgive a bot for. Standard library only."""

from fairhearts.rules import QUEEN_OF_SPADES, Card, Hand, Play, Suit, Trick, View, winning_play
from fairhearts.rules.scoring import Takings, add_scores, by_side, scores_of, takings_of, winners_of


def without_fatal_cards(cards: Hand, view: View, *, only_sure: bool = False) -> Hand:
    """The cards, less those that end a game that the seat then loses, if any others are left.

    With `only_sure`, a card stays while the trick or the game could still go another way.
    """
    if not (view.trick and view.may_end_the_game):
        return cards
    return tuple(card for card in cards if not _is_fatal(card, view, only_sure)) or cards


def clinching_cards(cards: Hand, view: View) -> Hand:
    """Those that end a game that the seat then wins, barring a moon. If none does, all."""
    if len(view.trick) < view.rules.players - 1 or not view.may_end_the_game:
        return cards
    # Points must not go to a side that may be shooting.
    taken = by_side(view.rules, view.penalties)
    if 0 < taken[winning_play(view.trick).seat] == sum(view.penalties):
        return cards
    return tuple(card for card in cards if _clinches(card, view)) or cards


def _clinches(card: Card, view: View) -> bool:
    rules = view.rules
    totals, to_come = _standing(view, _takings_after(card, view))
    rivals = (totals[side[0]] for side in rules.sides if view.seat not in side)
    return totals[view.seat] + to_come < min(rivals) and bool(
        winners_of(rules, totals, view.deal_number)
    )


def _takings_after(card: Card, view: View) -> Takings:
    return takings_of(view.rules, (*view.tricks, Trick((*view.trick, Play(view.seat, card)))))


def _standing(view: View, takings: Takings) -> tuple[tuple[int, ...], int]:
    """The totals if the deal ended here, and the points still in play."""
    rules = view.rules
    totals = add_scores(view.totals, scores_of(rules, view.totals, takings, view.deal_number))
    return totals, rules.pot - sum(takings.penalties) - rules.bonus * (takings.bonus_seat is None)


def _is_fatal(card: Card, view: View, only_sure: bool) -> bool:
    rules, trick = view.rules, (*view.trick, Play(view.seat, card))
    top, is_open = winning_play(trick).card, len(trick) < rules.players
    if only_sure and is_open and any(c.suit is top.suit and c > top for c in view.unseen):
        return False
    takings = _takings_after(card, view)
    scored, own = sum(takings.penalties), by_side(rules, takings.penalties)[view.seat]
    if own and own == scored and rules.moon != "none":
        return False
    totals, to_come = _standing(view, takings)
    behind = [max(totals[view.seat] - totals[side[0]], 0) for side in rules.sides]
    is_lost = sum(behind) > to_come if only_sure else max(behind) > to_come / len(behind)
    return is_lost and bool(winners_of(rules, totals, view.deal_number))


def queen_would_only_hurt(view: View) -> bool:
    """Whether the Q♠ would win this trick, with every moon already stopped.

    A queen that cannot be shed is now and then a shade cheaper taken early. Players take that
    for a blunder, and it is not worth their trust.
    """
    rules, trick = view.rules, [play.card for play in view.trick]
    scorers = sum(by_side(rules, view.penalties)[side[0]] > 0 for side in rules.sides)
    return (
        len(trick) == rules.players - 1
        and trick[0].suit is Suit.SPADES
        and max(trick) < QUEEN_OF_SPADES
        and (scorers > 1 or rules.moon == "none")
    )

"""What a move does. Every reason is a fact about the view, or a count from the play-outs.

Each function offers all that is true of a move, the most telling first.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fairhearts.rules import (
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    Card,
    Hand,
    Suit,
    View,
    winning_play,
)

QUEEN = QUEEN_OF_SPADES
# Shares of the play-outs: a moon that is worth naming as the plan, and a guard that matters.
MOON_PLAN = 0.35
MOON_GUARD = 0.1
# Expected points given up for the game's sake, below which it is not worth a mention.
SACRIFICE = 0.25


@dataclass(frozen=True, slots=True)
class Reason:
    """`key` names the sentence in `wording.REASONS`; the rest fills it in."""

    key: str
    cards: Hand = ()
    suit: Suit | None = None
    count: int = 0
    out_of: int = 0


class Outlook(NamedTuple):
    """Shares of the play-outs."""

    own_moon: float = 0.0
    other_moon: float = 0.0
    # After the option that lets another shoot most often.
    worst_other_moon: float = 0.0
    # Given only for the best way to win the game, where that is not the way to the fewest points.
    win: float | None = None


def reason_for(view: View, cards: Hand, outlook: Outlook | None = None) -> Reason:
    return next(reasons_for(view, cards, outlook))


def reasons_for(view: View, cards: Hand, outlook: Outlook | None = None) -> Iterator[Reason]:
    if len(view.legal) == 1:
        yield Reason("only_card")
    if view.is_settled:
        yield Reason("settled")
    if outlook and outlook.win is not None:
        yield Reason("for_the_game", count=round(100 * outlook.win))
    if outlook:
        yield from _moons(view, cards[0], outlook)
    if view.phase == "passing":
        yield from _passing(view, cards)
    elif not view.trick:
        yield from _leading(view, cards[0])
    elif cards[0].suit is view.trick[0].card.suit:
        yield from _following(view, cards[0])
    else:
        yield from _discarding(view, cards[0])


def _moons(view: View, card: Card, outlook: Outlook) -> Iterator[Reason]:
    if outlook.own_moon >= MOON_PLAN:
        yield Reason("own_moon", count=round(100 * outlook.own_moon))
    if outlook.worst_other_moon - outlook.other_moon < MOON_GUARD:
        return
    takers = [seat for seat, points in enumerate(view.penalties) if points]
    alone = len(takers) == 1 and takers != [view.seat]
    if alone and view.trick and _takes_for_sure(view, card) and _trick_points(view, card):
        yield Reason("stops_moon", count=sum(view.penalties))
    risks = (round(100 * outlook.other_moon), round(100 * outlook.worst_other_moon))
    yield Reason("guards_moon", count=risks[0], out_of=risks[1])


def _passing(view: View, cards: Hand) -> Iterator[Reason]:
    kept = [card for card in view.hand if card not in cards]
    guards = sum(card.suit is Suit.SPADES and card < QUEEN for card in view.hand)
    high_spades = tuple(card for card in cards if card >= QUEEN)
    if QUEEN in cards:
        yield Reason("pass_queen", count=guards)
    elif high_spades and QUEEN not in kept:
        yield Reason("pass_high_spades", high_spades)
    for suit in sorted({card.suit for card in cards} - {card.suit for card in kept}):
        yield Reason("pass_void_with_queen" if QUEEN in kept else "pass_void", suit=suit)
    for suit in (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS):
        given = tuple(card for card in cards if card.suit is suit)
        left = tuple(card for card in kept if card.suit is suit)
        if given and len(left) == 1:
            yield Reason("pass_short", left, suit)
        if len(given) > 1 and left and left[-1] < given[0]:
            yield Reason("pass_tops", suit=suit, count=len(given))
    if tops := tuple(c for c in cards if all(k < c for k in kept if k.suit is c.suit)):
        yield Reason("pass_highest", tops)
    yield Reason("pass_keeps", count=sum(card.rank >= JACK_OF_DIAMONDS.rank for card in kept))


def _leading(view: View, card: Card) -> Iterator[Reason]:
    suit = card.suit
    out = _out(view, suit)
    higher = sum(other > card for other in out)
    if not out:
        yield Reason("lead_alone", suit=suit)
    if _is_bonus(view, card) and not higher:
        yield Reason("takes_jack")
    if card is QUEEN and higher:
        yield Reason("lead_queen", suit=suit, count=higher)
    if QUEEN in out and card < QUEEN:
        yield Reason("flushes_queen")
    if QUEEN in out and card > QUEEN:
        yield Reason("risks_queen")
    if out and higher == len(out):
        yield Reason("lead_lowest", suit=suit)
    if _is_last_of_suit(view, card) and out and card is not QUEEN:
        yield Reason("lead_void_with_queen" if QUEEN in view.hand else "lead_void", suit=suit)
    if out and not higher:
        yield Reason("lead_winner", suit=suit)
    if 0 < higher < len(out):
        yield Reason("lead", suit=suit, count=higher, out_of=len(out))


def _following(view: View, card: Card) -> Iterator[Reason]:
    top = winning_play(view.trick).card
    points = _trick_points(view, card)
    guarded = not view.tricks and not view.rules.points_on_first_trick
    if guarded and not points and card is view.legal[-1]:
        yield Reason("first_trick_high")
    if card < top:
        if card is QUEEN:
            yield Reason("queen_under", (top,))
        if _is_bonus(view, card):
            yield Reason("gives_jack")
        lower = [other for other in view.legal if other < top]
        high = card is lower[-1] and len(lower) > 1
        if points:
            yield Reason("ducks_points_high" if high else "ducks_points", (top,), count=points)
        if high:
            yield Reason("ducks_high", (top,))
        yield Reason("ducks", (top,))
    elif _takes_for_sure(view, card):
        yield from _taking(view, card, top)
    else:
        if card.suit is Suit.SPADES and QUEEN in view.unseen:
            yield Reason("risks_queen") if card > QUEEN else Reason("below_queen", (top,))
        higher = sum(other > card for other in _out(view, card.suit))
        if card is view.legal[-1] and view.legal[1:] and card is not QUEEN:
            yield Reason("overtakes_high", suit=card.suit, count=higher)
        yield Reason("queen_over" if card is QUEEN else "overtakes", (top,), card.suit, higher)


def _taking(view: View, card: Card, top: Card) -> Iterator[Reason]:
    points = _trick_points(view, card)
    last = len(view.trick) == view.rules.players - 1
    if any(_is_bonus(view, each) for each in (card, *(play.card for play in view.trick))):
        yield Reason("takes_jack")
    if points and QUEEN in view.legal and card is not QUEEN:
        yield Reason("takes_not_queen", count=points)
    if points and card is view.legal[-1] and view.legal[0] > top and last:
        yield Reason("takes_anyway", suit=card.suit, count=points)
    if card > QUEEN and QUEEN in view.unseen and not (last and points):
        yield Reason("takes_clean_spade" if last else "risks_queen")
    if not points and card is view.legal[-1] and view.legal[1:]:
        yield Reason("takes_high", suit=card.suit)
    if points:
        yield Reason("takes_points", count=points)
    else:
        yield Reason("takes_clean" if last else "takes_early")


def _discarding(view: View, card: Card) -> Iterator[Reason]:
    suit = card.suit
    out = _out(view, suit)
    if card is QUEEN:
        yield Reason("drops_queen")
    if _is_bonus(view, card):
        yield Reason("gives_jack")
    if QUEEN in out and card > QUEEN:
        yield Reason("drops_high_spade")
    if _is_last_of_suit(view, card) and out:
        yield Reason("drops_last", suit=suit)
    if not out:
        yield Reason("drops_alone", suit=suit)
    elif lower := sum(other < card for other in out):
        yield Reason("drops", suit=suit, count=lower, out_of=len(out))
    else:
        yield Reason("drops_lowest", suit=suit)


def _out(view: View, suit: Suit) -> Hand:
    return tuple(card for card in view.unseen if card.suit is suit)


def _is_bonus(view: View, card: Card) -> bool:
    return card is JACK_OF_DIAMONDS and bool(view.rules.jack_of_diamonds)


def _is_last_of_suit(view: View, card: Card) -> bool:
    return sum(other.suit is card.suit for other in view.hand) == 1


def _trick_points(view: View, card: Card) -> int:
    return card.points + sum(play.card.points for play in view.trick)


def _takes_for_sure(view: View, card: Card) -> bool:
    """Whether `card` wins the trick under way, however the hidden cards lie."""
    top = winning_play(view.trick).card
    if card.suit is not top.suit or card < top:
        return False
    players = view.rules.players
    later = [(view.seat + step) % players for step in range(1, players - len(view.trick))]
    may_follow = any(card.suit not in view.voids[seat] for seat in later)
    return not may_follow or all(other < card for other in _out(view, card.suit))

"""The rules of play, over a row of integers.

A pass is single picks: all of seat 0's, then seat 1's, and so on. So every decision of a deal
is "choose one card of `legal`", and `step` takes it.
"""

from fairhearts.kernel import layout as f
from fairhearts.kernel.bits import (
    HEARTS,
    QUEEN,
    count,
    highest,
    lowest,
    random_card,
    whole_suit,
)
from fairhearts.kernel.jit import Ints, inline, jit


@inline
def is_passing(deal: Ints) -> bool:
    return deal[f.PICKS_LEFT] > 0


@inline
def is_over(deal: Ints) -> bool:
    return deal[f.LIVE] == 0


@inline
def is_first_trick(deal: Ints) -> bool:
    return deal[f.PLAYS] < deal[f.PLAYERS]


@inline
def copy(source: Ints, target: Ints) -> None:
    for field in range(f.SIZE):
        target[field] = source[field]


@inline
def clockwise(deal: Ints, seat: int, places: int) -> int:
    """The seat up to a whole round further on."""
    return seat + places - deal[f.PLAYERS] * (seat + places >= deal[f.PLAYERS])


@inline
def giver(deal: Ints, seat: int) -> int:
    """The seat that passes to this one."""
    return clockwise(deal, seat, deal[f.PLAYERS] - deal[f.OFFSET])


@inline
def received(deal: Ints, seat: int) -> int:
    return 0 if is_passing(deal) else deal[f.PASSED + giver(deal, seat)]


@inline
def partner(deal: Ints, seat: int) -> int:
    """A player with no partner is their own."""
    return clockwise(deal, seat, deal[f.SIDES])


@inline
def unseen(deal: Ints, seat: int) -> int:
    """The cards in other hands, from what the seat itself can see."""
    return deal[f.LIVE] & ~deal[f.HAND + seat]


@inline
def _begin_play(deal: Ints) -> None:
    deal[f.TURN] = deal[f.OPENER]
    for seat in range(deal[f.PLAYERS]):
        deal[f.HAND + seat] |= deal[f.PASSED + giver(deal, seat)]
        if deal[f.OPENER] < 0 and deal[f.HAND + seat] >> lowest(deal[f.DECK]) & 1:
            deal[f.TURN] = seat


@jit
def begin(deal: Ints) -> None:
    """Start a deal whose hands and fixed fields are set, and whose other fields are zero."""
    deal[f.LIVE] = deal[f.DECK]
    if deal[f.OFFSET]:
        deal[f.PICKS_LEFT] = deal[f.PLAYERS] * deal[f.PASS_SIZE]
    else:
        _begin_play(deal)


@jit
def shuffle(deal: Ints, rng: Ints) -> None:
    """Start a deal with random hands, keeping its fixed fields."""
    for field in range(f.FIXED):
        deal[field] = 0
    deck, last = deal[f.DECK], deal[f.PLAYERS] - 1
    for _ in range(deal[f.HAND_SIZE]):
        for seat in range(last):
            card = 1 << random_card(rng, deck)
            deal[f.HAND + seat] |= card
            deck ^= card
    deal[f.HAND + last] = deck
    begin(deal)


@inline
def legal(deal: Ints) -> int:
    """The cards that the seat to act may choose."""
    hand, flags = deal[f.HAND + deal[f.TURN]], deal[f.FLAGS]
    if deal[f.ON_TABLE]:
        following = hand & whole_suit(deal[f.BEST])
        if following:
            return following
    if is_first_trick(deal):
        if is_passing(deal):
            return hand
        if deal[f.PLAYS] == 0 and deal[f.OPENER] < 0:
            return deal[f.DECK] & -deal[f.DECK]
        if not flags & f.POINTS_ON_FIRST_TRICK:
            return hand & ~deal[f.PENALTIES] or hand & HEARTS
    others = hand & ~HEARTS
    if deal[f.ON_TABLE] or deal[f.BROKEN] or flags & f.HEARTS_LEAD_ANYTIME or others == 0:
        return hand
    return hand if others == QUEEN and flags & f.HEART_LEAD_WITH_QUEEN else others


@inline
def step(deal: Ints, card: int) -> None:
    """The seat to act passes or plays a legal card."""
    seat, bit = deal[f.TURN], 1 << card
    deal[f.HAND + seat] &= ~bit
    if is_passing(deal):
        deal[f.PASSED + seat] |= bit
        deal[f.PICKS_LEFT] -= 1
        deal[f.TURN] += count(deal[f.PASSED + seat]) == deal[f.PASS_SIZE]
        if not is_passing(deal):
            _begin_play(deal)
        return
    on_table, best, winner = deal[f.ON_TABLE], deal[f.BEST], deal[f.WINNER]
    wins = (on_table == 0) | ((card > best) & (bit & whole_suit(best) != 0))
    best, winner = card if wins else best, seat if wins else winner
    deal[f.BEST], deal[f.WINNER] = best, winner
    breakers = HEARTS | QUEEN if deal[f.FLAGS] & f.QUEEN_BREAKS_HEARTS else HEARTS
    deal[f.BROKEN] |= bit & breakers != 0
    deal[f.PLAYED + seat] |= bit
    deal[f.LIVE] &= ~bit
    deal[f.PLAYS] += 1
    if on_table + 1 == deal[f.PLAYERS]:
        deal[f.TAKEN + winner] |= deal[f.TRICK] | bit
        deal[f.TRICK], deal[f.ON_TABLE], deal[f.TURN] = 0, 0, winner
    else:
        deal[f.TRICK] |= bit
        deal[f.ON_TABLE], deal[f.TURN] = on_table + 1, clockwise(deal, seat, 1)


@inline
def distinct(deal: Ints) -> int:
    """The legal cards, less each that a higher one stands for.

    Two cards are equals when they score alike and no card that matters lies between them.
    """
    cards = legal(deal)
    if is_passing(deal) or cards & (cards - 1) == 0:
        return cards
    between = unseen(deal, deal[f.TURN]) | (1 << deal[f.BEST] if deal[f.TRICK] else 0)
    plain = cards & ~deal[f.SINGULAR]
    aces = 1 << 12 | 1 << 25 | 1 << 38 | 1 << 51
    # Flood down from each plain card, through the cards that are gone, within the suit.
    gaps = ~(between | plain | aces)
    reach = plain >> 1
    for shift in (1, 2, 4, 8):
        reach |= (reach & gaps) >> shift
        gaps &= gaps << shift
    return cards & ~(reach & plain & ~aces)


@jit
def equals(deal: Ints, card: int) -> int:
    """A legal card and all its equals. The highest of them is in `distinct`."""
    singular = deal[f.SINGULAR]
    if is_passing(deal) or singular >> card & 1:
        return 1 << card
    tops = distinct(deal) & ~singular
    floor, top = highest(tops & ((1 << card) - 1)) + 1, lowest(tops & (-1 << card))
    return legal(deal) & ~singular & (-1 << floor) & ((2 << top) - 1)


@inline
def reseed(deal: Ints, rng: Ints) -> None:
    """Luck depends on the deal and the turn alone, so that rival moves meet the same."""
    seat = deal[f.TURN]
    rng[0] = deal[f.LUCK] + (count(deal[f.HAND + seat]) << 4 | is_passing(deal) << 3 | seat)


@inline
def only_card(cards: int) -> int:
    """The card of a mask that holds just one, or -1."""
    return lowest(cards) if count(cards) == 1 else -1

"""A view as a row of zeros and ones. Seats are counted clockwise from the observer's own.

The layout is fixed, so that what was trained on it keeps working. It is apart from the bots' own
features, which change as they do.
"""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from fairhearts.rules import DECK, Card, Suit, View

CARDS, SEATS, SUITS = len(DECK), 4, len(Suit)

# Where each part starts.
HAND = 0
PASSED = HAND + CARDS
RECEIVED = PASSED + CARDS
TRICK = RECEIVED + CARDS
PLAYED = TRICK + CARDS
TAKEN = PLAYED + SEATS * CARDS
VOIDS = TAKEN + SEATS * CARDS
SUIT_LED = VOIDS + SEATS * SUITS
PASS_OFFSET = SUIT_LED + SUITS
IS_PASSING = PASS_OFFSET + SEATS
HEARTS_BROKEN = IS_PASSING + 1
OBSERVATION_SIZE = HEARTS_BROKEN + 1


def encode(view: View, picked: Collection[Card] = ()) -> NDArray[np.int8]:
    """The observation of a view. `picked` holds the cards chosen so far for an unfinished pass."""

    def place(seat: int) -> int:
        return (seat - view.seat) % SEATS

    ones = [HAND + card.index for card in view.hand if card not in picked]
    ones += [PASSED + card.index for card in (*view.passed, *picked)]
    ones += [RECEIVED + card.index for card in view.received]
    ones += [TRICK + play.card.index for play in view.trick]
    ones += [PLAYED + CARDS * place(seat) + card.index for seat, card in view.plays]
    for trick in view.tricks:
        ones += [TAKEN + CARDS * place(trick.winner) + card.index for card in trick.cards]
    for seat, suits in enumerate(view.voids):
        ones += [VOIDS + SUITS * place(seat) + suit for suit in suits]
    ones += [SUIT_LED + play.card.suit for play in view.trick[:1]]
    row = np.zeros(OBSERVATION_SIZE, np.int8)
    row[[*ones, PASS_OFFSET + view.pass_offset]] = 1
    row[IS_PASSING] = view.phase == "passing"
    row[HEARTS_BROKEN] = view.hearts_broken
    return row


def action_mask(view: View, picked: Collection[Card] = ()) -> NDArray[np.int8]:
    """A one for each card that the seat may choose."""
    mask = np.zeros(CARDS, np.int8)
    mask[[card.index for card in view.legal if card not in picked]] = 1
    return mask

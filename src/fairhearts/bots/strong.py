"""The policy network alone, with no search."""

from fairhearts.bots.position import Position, cards_of
from fairhearts.rules import Card, View


class StrongBot:
    """Makes the network's likeliest move. It has no use for luck, so the seed changes nothing."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed

    def choose_pass(self, view: View) -> tuple[Card, ...]:
        return _likeliest(view)

    def choose_card(self, view: View) -> Card:
        return view.legal[0] if len(view.legal) == 1 else _likeliest(view)[0]


def _likeliest(view: View) -> tuple[Card, ...]:
    moves, _ = Position(view).instinct()
    return cards_of(int(moves[0]))

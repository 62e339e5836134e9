"""How often each level finds the provably better of its last two cards.

python -m lab.bench.endings [ENDINGS]
"""

import itertools
import sys
from collections.abc import Iterator
from random import Random

from fairhearts import Card, Game, IllegalMove, Rules, bots, shuffled_hands
from fairhearts.rules import View


def _worlds(view: View) -> Iterator[Game]:
    """Every game that could have led to the view, found with the rules library alone."""
    seats = range(view.rules.players)
    played = [[card for by, card in view.plays if by == seat] for seat in seats]
    holders = [seat for seat in seats if seat != view.seat for _ in range(13 - len(played[seat]))]
    receiver, voids = (view.seat + view.pass_offset) % len(seats), view.voids
    for owners in sorted(set(itertools.permutations(holders))):
        hands = [[*cards, *view.hand * (seat == view.seat)] for seat, cards in enumerate(played)]
        lie = list(zip(view.unseen, owners, strict=True))
        if any(c.suit in voids[seat] or (c in view.passed and seat != receiver) for c, seat in lie):
            continue
        for card, seat in lie:
            hands[seat].append(card)
        game = Game.new(view.rules, deal_number=4).deal(hands)
        try:
            for _, card in view.plays:
                game = game.play(card)
        except IllegalMove:
            continue
        yield game


def _margins(game: Game, seat: int) -> list[int]:
    """The seat's margin, scaled to a whole number, at the end of every line of play."""
    if game.turn is None:
        return [sum(game.totals) - game.rules.players * game.totals[seat]]
    return [margin for card in game.legal_cards() for margin in _margins(game.play(card), seat)]


def provably_better(view: View) -> Card | None:
    """The card whose worst end is no worse than the other's best, wherever the cards lie."""
    ahead = [False, False]
    for game in _worlds(view):
        first, second = (_margins(game.play(card), view.seat) for card in view.legal)
        ahead = [ahead[0] or max(first) > min(second), ahead[1] or max(second) > min(first)]
        if all(ahead):
            return None
    return view.legal[ahead[1]] if any(ahead) else None


def provable_endings(rules: Rules, size: int) -> Iterator[tuple[View, Card]]:
    """From deals between strong and random players, so that moons are often at stake."""
    rng = Random(0)
    while size:
        players = [bots.create(rng.choice(["strong", "random"]), 0) for _ in range(rules.players)]
        game = Game.new(rules, deal_number=rng.randint(1, 4)).deal(shuffled_hands(rng))
        for seat in game.waiting_for if game.phase == "passing" else ():
            game = game.pass_cards(seat, players[seat].choose_pass(game.view(seat)))
        while game.turn is not None and size:
            view = game.view(game.turn)
            is_choice = len(view.hand) == len(view.legal) == 2 and not view.is_settled
            if is_choice and (best := provably_better(view)):
                size -= 1
                yield view, best
            game = game.play(players[game.turn].choose_card(view))


def main(size: int = 500) -> None:
    endings = list(provable_endings(Rules(), size))
    for level in ("casual", "strong", "expert"):
        bot = bots.create(level, seed=1)
        print(f"{level}: {sum(bot.choose_card(view) == best for view, best in endings)} of {size}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""How many games to 100 two seats win by playing for the game, against two that play for points.

Each game is played twice, with the sides swapped. So 50% is no gain.
"""

import argparse
import itertools
from collections.abc import Iterator, Sequence
from statistics import mean

from fairhearts import Game, shuffled_hands
from fairhearts.arena.match import A, Match
from fairhearts.arena.referee import play_deal
from fairhearts.arena.summary import share
from fairhearts.bots import Bot
from fairhearts.bots.expert import ExpertBot
from fairhearts.bots.strong import StrongBot
from fairhearts.rules import Hand

LEVELS = {"strong": StrongBot, "expert": ExpertBot}


def _play(game: Game, seats: Sequence[Bot], deals: Iterator[Sequence[Hand]], until: int) -> Game:
    while not game.is_over and max(game.totals) < until:
        game = play_deal(game.deal(next(deals)), seats)
    return game


def wins(for_the_game: Bot, for_points: Bot, number: int, seed: int, start: int) -> float:
    """The share of a round's two games that go to the first bot."""
    match = Match("for the game", "for points", seed=seed)
    shuffler, won = match.shuffler(number), []
    deals = (shuffled_hands(shuffler) for _ in itertools.count())
    opening = _play(Game.new(), [StrongBot(number, for_the_match=False)] * 4, deals, start)
    for seating, own_deals in zip(match.seatings(number), itertools.tee(deals), strict=True):
        seats = [for_the_game if side == A else for_points for side in seating]
        winners = _play(opening, seats, own_deals, 1 << 30).winners
        won.append(mean(seating[seat] == A for seat in winners))
    return mean(won)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m lab.bench.for_the_game", description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--rounds", type=int, default=1200)
    parser.add_argument("--effort", type=float, help="expert's")
    parser.add_argument(
        "--start", type=int, default=0, help="strong plays every seat until a total reaches this"
    )
    parser.add_argument("--seed", type=int, required=True)
    options = parser.parse_args()
    level, effort = LEVELS[options.level], [] if options.effort is None else [options.effort]
    if effort and level is not ExpertBot:
        parser.error("only expert takes an --effort")
    rounds = []
    for number in range(options.rounds):
        bots = (level(number, *effort, for_the_match=cares) for cares in (True, False))
        rounds.append(wins(*bots, number, options.seed, options.start))
    found = share(rounds, [1] * len(rounds))
    print(f"Playing for the game wins {found.value:.1%} ± {found.error:.1%} of {2 * len(rounds)}")


if __name__ == "__main__":
    main()

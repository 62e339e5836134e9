"""Each level's margin over the next one named, in each preset and size, and in mixes of options.

Margins are in shares: a side's even share of the pot is 1.
"""

import argparse
from itertools import pairwise
from math import ceil

import numpy as np

from fairhearts.arena.match import Match
from fairhearts.arena.summary import Estimate
from fairhearts.rules.options import CHOICES, PRESETS, Rules
from lab.bench.exam import played
from lab.train.tables import random_rules

MIX = "mixed"
MIXES = 5  # of each size


def margin(match: Match, deals: int) -> Estimate:
    aggregate = played(match, max(ceil(deals / match.tables_a_round), 2), timeout=30)
    found, share = aggregate.margin(), match.rules.pot / len(match.rules.sides)
    return Estimate(found.value / share, found.error / share)


def mean(margins: list[Estimate]) -> Estimate:
    errors = [each.error for each in margins]
    return Estimate(np.mean([each.value for each in margins]), np.linalg.norm(errors) / len(errors))


def rules_of(game: str, players: int, seed: int) -> list[Rules]:
    if game != MIX:
        try:
            return [Rules.preset(game, players=players)]
        except ValueError:
            return []
    rng, mixes = np.random.default_rng([seed, players]), []
    while len(mixes) < MIXES:
        if (rules := random_rules("variants", rng)).players == players:
            mixes.append(rules)
    return mixes


def cell(game: str, players: int, options: argparse.Namespace) -> list[Estimate]:
    """A margin for each pair of levels. Each cell has its own cards, so cells can be pooled."""
    tables, margins = rules_of(game, players, options.seed), []
    first = options.seed * 1000 + 100 * players + 10 * [*PRESETS, MIX].index(game)
    for pair in pairwise(options.levels) if tables else ():
        matches = [
            Match(*pair, rules, first + n, solo=options.solo) for n, rules in enumerate(tables)
        ]
        margins.append(mean([margin(match, options.deals // len(tables)) for match in matches]))
    return margins


def print_row(name: str, cells: list[list[Estimate]]) -> None:
    texts = (", ".join(f"{m.value:.2f} ± {m.error:.2f}" for m in each) for each in cells)
    print(f"| {name} |", " | ".join(texts), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m lab.bench.variants", description=__doc__)
    parser.add_argument("levels", nargs="*", default=["casual", "beginner", "random"])
    parser.add_argument("--deals", type=int, default=300, help="for each cell")
    parser.add_argument("--games", nargs="+", choices=[*PRESETS, MIX], default=[*PRESETS, MIX])
    parser.add_argument("--players", nargs="+", type=int, default=CHOICES["players"])
    parser.add_argument("--solo", action="store_true", help="one side among the others")
    parser.add_argument("--seed", type=int, default=9201)
    options = parser.parse_args()
    print("| Game |", " | ".join(f"{players} players" for players in options.players), "|")
    print("|---" * (1 + len(options.players)) + "|")
    rows = []
    for game in options.games:
        rows.append([cell(game, players, options) for players in options.players])
        print_row(game, rows[-1])
    columns = ([each for each in column if each] for column in zip(*rows, strict=True))
    print_row("all", [[mean(pair) for pair in zip(*column, strict=True)] for column in columns])


if __name__ == "__main__":
    main()

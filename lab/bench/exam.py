"""One bot's margin less another's, on the same cards, against each player kept out of training."""

import argparse

from fairhearts.arena.match import Match
from fairhearts.arena.referee import Referee
from fairhearts.arena.summary import Aggregate, Estimate, ratio

KEPT_OUT = ("beginner", "casual", "lab.moon_seeker:MoonSeeker")


def played(match: Match, rounds: int, timeout: float = 100) -> Aggregate:
    referee, aggregate = Referee(match, timeout), Aggregate(match)
    try:
        for number in range(rounds):
            aggregate.add(referee.play_round(number))
    finally:
        referee.close()
    return aggregate


def _pulls(aggregate: Aggregate) -> list[float]:
    """How far each round draws the margin from its value. A longer game draws harder."""
    numbers, margin = sorted(aggregate.rounds), aggregate.margin().value
    usual = sum(map(aggregate.size, numbers)) / len(numbers)
    return [(aggregate.lead(n) - margin * aggregate.size(n)) / usual for n in numbers]


def difference(one: Aggregate, other: Aggregate) -> Estimate:
    """Of two matches on the same cards. The luck that they share drops out of the interval."""
    gaps = [a - b for a, b in zip(_pulls(one), _pulls(other), strict=True)]
    return Estimate(one.margin().value - other.margin().value, ratio(gaps, [1] * len(gaps)).error)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m lab.bench.exam", description=__doc__)
    parser.add_argument("bots", nargs=2, help="named as in the arena")
    parser.add_argument("--against", nargs="+", default=KEPT_OUT)
    parser.add_argument("--rounds", type=int, default=48, help="each is two deals, or two games")
    parser.add_argument("--games", action="store_true", help="whole games, not single deals")
    parser.add_argument("--solo", action="store_true", help="one seat among three, four times")
    parser.add_argument("--seed", type=int, required=True)
    options = parser.parse_args()
    print("| Against |", " | ".join(options.bots), "| Difference |\n|---|---|---|---|")
    for rival in options.against:
        settings = {"seed": options.seed, "whole_games": options.games, "solo": options.solo}
        one, other = (played(Match(bot, rival, **settings), options.rounds) for bot in options.bots)
        cells = one.margin(), other.margin(), difference(one, other)
        texts = (f"{cell.value:.2f} ± {cell.error:.2f}" for cell in cells)
        print(f"| {rival} |", " | ".join(texts), "|", flush=True)


if __name__ == "__main__":
    main()

"""How quick and how right the reviews are: `python -m lab.bench.coach [PART]`.

The deep search uses the same nets and play-outs as the review, so those parts measure
its noise, not its knowledge of Hearts. The levels' order is the check from outside.
"""

import argparse
import itertools
import statistics
import time
from collections.abc import Iterator, Sequence
from random import Random

from fairhearts import Game, Rules, bots, shuffled_hands
from fairhearts.arena.referee import play_deal
from fairhearts.bots import warmup
from fairhearts.coach.measures import MISTAKES
from fairhearts.coach.reasons import reasons_for
from fairhearts.coach.reasons.gap import Gap
from fairhearts.coach.review import Move, judge, review, verdict_of
from fairhearts.coach.search import BATCH, BATCHES, Search, search_for_a_hint
from fairhearts.coach.turns import Turn, turns_of
from fairhearts.rules import Deal, Hand

RULES = Rules()
DEEPER = 20
PLANTED_COST = 3.0


def deal_by(level: str, number: int, seed: int) -> Deal:
    """Seat 0 plays at `level` among three `strong`. The cards depend on the numbers alone."""
    hands = shuffled_hands(Random(f"{seed} {number}"))
    seats = [bots.create(each, number) for each in (level, "strong", "strong", "strong")]
    return play_deal(Game.new(deal_number=number % 4 + 1).deal(hands), seats).history[-1]


def choices(levels: Sequence[str], seed: int) -> Iterator[Turn]:
    """Up to four choices from each deal, so that no deal weighs much."""
    rng = Random(seed)
    for number, level in enumerate(itertools.cycle(levels)):
        turns = turns_of(RULES, deal_by(level, number, seed), 0)
        real = [turn for turn in turns if turn.view.legal[1:] and not turn.view.is_settled]
        yield from rng.sample(real, min(4, len(real)))


def deep_search(turn: Turn, worlds: int) -> Search:
    deep = Search(turn.view, turn.cards, seed=1)
    deep.deepen(DEEPER * worlds // BATCH)
    return deep


def interval(values: Sequence[float]) -> str:
    error = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):5.2f} ± {error:.2f}"


def levels(count: int) -> None:
    seconds, losses = [], {}
    print(f"Points lost a deal, by the review, in the same {count} deals (95% intervals):")
    for level in bots.LEVELS:
        found = []
        for number in range(count):
            deal = deal_by(level, number, seed=1)
            start = time.process_time()
            found.append(review(RULES, deal, 0))
            seconds.append(time.process_time() - start)
        losses[level] = [each.split.choices for each in found]
        mistakes = statistics.mean(len(each.mistakes) for each in found)
        print(f"  {level:9}{interval(losses[level])}   {mistakes:.2f} mistakes", flush=True)
    for weaker, stronger in itertools.pairwise(bots.LEVELS):
        gaps = [a - b for a, b in zip(losses[weaker], losses[stronger], strict=True)]
        print(f"  {weaker} less {stronger}: {interval(gaps)}")
    mean, worst = statistics.mean(seconds), max(seconds)
    print(f"One seat's review: {mean:.1f} s of CPU on average, {worst:.1f} s at most")


def holding(count: int) -> None:
    flagged = held = worse = same = 0
    for turn in choices(("beginner", "casual", "casual", "strong"), seed=2):
        move = judge(turn)
        if move.verdict not in MISTAKES:
            continue
        deep = deep_search(turn, move.advice.worlds)
        played = deep.trial(turn.cards)
        flagged += 1
        held += verdict_of(deep, played) in MISTAKES
        worse += deep.sure_loss(played) > 0
        same += cause_in(deep, move.advice.options[0].cards, turn.cards) == cause_of(move)
        if flagged == count:
            break
    print(f"Of {flagged} mistakes, {DEEPER} times as deep: {held} are mistakes, {worse} lose")
    print(f"For {same}, the cause named is the largest part of the gap there too")


def cause_of(move: Move) -> str | None:
    return next(option.cause for option in move.advice.options if option.cards == move.cards)


def cause_in(found: Search, best: Hand, played: Hand) -> str | None:
    figures = {each.cards: each for each in found.figures()}
    return Gap(RULES, found.basis, figures[best], figures[played]).cause


def hints(count: int) -> None:
    seconds, bare, mistakes = [], 0, 0
    for turn in itertools.islice(choices(("beginner", "casual", "strong"), seed=6), count):
        start = time.process_time()
        cards = (found := search_for_a_hint(turn.view)).natural.cards
        (reason,) = reasons_for(turn.view, [cards], found.figures(), found.basis)
        seconds.append(time.process_time() - start)
        bare += reason.is_bare
        mistakes += judge(turn._replace(cards=cards)).verdict in MISTAKES
    mean, slow = statistics.mean(seconds), statistics.quantiles(seconds, n=100)[-1]
    print(f"Of {count} hints, {bare} say only where the card ranks")
    print(f"A review would call {mistakes} of them mistakes")
    print(f"A hint: {1000 * mean:.0f} ms of CPU on average, 99% within {1000 * slow:.0f} ms")


def planted(count: int) -> None:
    """Plant any move that the deep search prices at three points or more."""
    rng, costs, flagged = Random(3), [], 0
    for turn in choices(("strong",), seed=3):
        # A glance, with a seed of its own, spares the deep search where nothing can cost much.
        glance = Search(turn.view, turn.cards, seed=2)
        glance.deepen(2)
        if max(map(glance.loss, glance.trials)) < PLANTED_COST - 0.5:
            continue
        deep = deep_search(turn, BATCHES * BATCH)
        if errors := [trial for trial in deep.trials if deep.loss(trial) >= PLANTED_COST]:
            error = rng.choice(errors)
            costs.append(deep.loss(error))
            flagged += judge(turn._replace(cards=error.cards)).verdict in MISTAKES
        if len(costs) == count:
            break
    small = sum(cost < PLANTED_COST + 1 for cost in costs)
    print(f"Of {count} planted errors, {small} of them under 4 points, {flagged} are flagged")


PARTS = {
    "levels": (levels, 30),
    "holding": (holding, 100),
    "planted": (planted, 40),
    "hints": (hints, 500),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS)
    parser.add_argument(
        "--count", type=int, help="deals a level, mistakes, planted errors or hints"
    )
    options = parser.parse_args()
    warmup.wait()
    for name, (part, count) in PARTS.items():
        if options.part in (None, name):
            part(options.count or count)
    print(f"{time.process_time():.0f} s of CPU")

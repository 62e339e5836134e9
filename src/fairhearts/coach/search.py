"""What each option in a view is worth, and how sure that is."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from fairhearts.bots.analysis import Option, analyse
from fairhearts.coach.courses import course_of, joined, points_of
from fairhearts.coach.measures import MISTAKE, Basis, Figures
from fairhearts.rules import Card, Hand, View

BATCH = 100  # worlds: a few hundredths of a second at most, after which the search can give way
FIRST_BATCHES = 2  # which every option gets, however bad
FEWEST_BATCHES = 4
BATCHES = 8
MAX_BATCHES = 24
MAX_PASS_BATCHES = 16
PASSES, HINT_PASSES = 8, 4  # of the 286, the policy's favourites are tried
MANY_UNSEEN = 24  # cards: with more, play-outs are slow, and seldom overrule the policy
# How often noise alone may pass for a loss, however many options there are.
FALSE_ALARMS = 0.01
# A batch draws its worlds from a weighted pool, so some repeat, and means vary more than the
# worlds suggest: by about this much, and by more where the batches themselves say so.
REPEATS = 1.1
# Percentage points. With less than this at stake the game is decided, or the choice is no matter.
STAKE = 1.0
LEAST_LOSS = 0.001

Reals = NDArray[np.float64]


@dataclass(frozen=True, slots=True, eq=False)
class Trial:
    """One option, played out. Each array has an entry a world, the same worlds for all options.

    One that was dropped has only the first of them.
    """

    cards: Hand
    prior: float
    points: Reals
    chances: Reals

    def costs(self, basis: Basis) -> Reals:
        return self.points if basis == "points" else -100 * self.chances


class Search:
    """Trials of every option, best first. `deepen` adds worlds to those that are not dropped."""

    def __init__(self, view: View, played: Hand = (), seed: int = 0, passes: int = PASSES) -> None:
        self.view, self._played, self._seed, self._passes = view, played, seed, passes
        self._batches: dict[Hand, list[Option]] = {}
        self._sightings: list[dict[Card, tuple[float, ...]]] = []
        self.batches = 0
        self.trials: list[Trial] = []
        self.contenders: list[Hand] = []
        self.basis: Basis = "points"

    def deepen(self, batches: int, pause: Callable[[], None] = lambda: None) -> None:
        include = [self._played] if self._played and self.view.phase == "passing" else []
        for _ in range(batches):
            pause()
            seed = self._seed << 16 | self.batches
            found = analyse(
                self.view, BATCH, seed, passes=self._passes, include=include, only=self.contenders
            )
            for option in found.options:
                self._batches.setdefault(option.cards, []).append(option)
            self.contenders = [option.cards for option in found.options]
            self._sightings.append(found.whereabouts)
            self.batches += 1
        trials = [_trial(self.view, options) for options in self._batches.values()]
        whole = next(trial for trial in trials if trial.cards in self.contenders)
        stake = np.ptp([_gaps(trial, whole, "win").mean() for trial in trials])
        self.basis = "win" if self.view.may_end_the_game and stake >= STAKE else "points"
        best = min(trials, key=lambda t: (t.cards not in self.contenders, *self._rank(t, whole)))
        self.trials = sorted(trials, key=lambda t: (t is not best, *self._rank(t, best)))

    def drop_the_beaten(self, margin: float = 0.0, most: int | None = None) -> None:
        """Spend no more on an option that surely loses, or is not among the `most` best.

        The one to be judged always stays.
        """
        # The measure may yet change, where it can.
        bases: list[Basis] = ["points", "win"] if self.view.may_end_the_game else ["points"]
        trials = list(map(self.trial, self.contenders))
        leaders = {min(trials, key=lambda t: t.costs(basis).mean()).cards for basis in bases}
        # Equal cards are played out as one, so they count as one.
        furthest = sorted(set(map(self.loss, trials)))[:most][-1]
        self.contenders = [
            trial.cards
            for trial in trials
            if trial.cards in (self._played, *leaders)
            or (self.sure_loss(trial) <= margin and self.loss(trial) <= furthest)
        ]

    def _rank(self, trial: Trial, against: Trial) -> tuple[float, float, int]:
        gap = float(_gaps(trial, against, self.basis).mean())
        return gap, -trial.prior, -trial.cards[0].index

    @property
    def best(self) -> Trial:
        return self.trials[0]

    @property
    def natural(self) -> Trial:
        """The policy's favourite of those that tie for best, so that noise does not choose."""
        tied = (trial for trial in self.trials if self.loss(trial) <= self.noise(trial) / 2)
        return max(tied, key=lambda trial: trial.prior)

    @property
    def whereabouts(self) -> dict[Card, tuple[float, ...]]:
        """For each hidden card, each seat's chance of holding it."""
        means = np.mean([list(each.values()) for each in self._sightings], axis=0).tolist()
        return dict(zip(self._sightings[0], map(tuple, means), strict=True))

    def trial(self, cards: Hand) -> Trial:
        return next(trial for trial in self.trials if trial.cards == cards)

    def is_equal_to_best(self, trial: Trial) -> bool:
        """Whether the two came out the same in every world."""
        return not _gaps(trial, self.best, self.basis).any()

    def loss(self, trial: Trial) -> float:
        gaps = _gaps(trial, self.best, self.basis)
        # One that was dropped may lead the best by a hair, in the few worlds that it had.
        return max(float(gaps.mean()), LEAST_LOSS) if gaps.any() else 0.0

    def noise(self, trial: Trial) -> float:
        """How much of `loss` chance could explain, given that the best is the luckiest of many."""
        gaps = _gaps(trial, self.best, self.basis)
        rivals = len({other.points.tobytes() for other in self.trials}) - 1
        doubt = NormalDist().inv_cdf(1 - FALSE_ALARMS / max(rivals, 1))
        by_world = REPEATS * gaps.std() / math.sqrt(len(gaps))
        means = gaps.reshape(-1, BATCH).mean(axis=1)
        by_batch = means.std(ddof=1) / math.sqrt(len(means)) if len(means) > 1 else 0.0
        return doubt * float(max(by_world, by_batch))

    def sure_loss(self, trial: Trial) -> float:
        return self.loss(trial) - self.noise(trial)

    def is_safe(self, trial: Trial) -> bool:
        """Whether it ties for best, and more worlds would hardly show it to be a mistake."""
        hidden = max(self.noise(rival) - self.loss(rival) for rival in self.trials)
        loss = self.loss(trial)
        return loss <= self.noise(trial) / 2 and loss + hidden < MISTAKE[self.basis]

    def figures(self) -> list[Figures]:
        return list(map(self._figures, self.trials))

    def _figures(self, trial: Trial) -> Figures:
        batches, best = self._batches[trial.cards], self.best
        side, shooters = self.view.rules.side_of(self.view.seat), joined(batches, "shooters")
        # From the gap to the best, which is truer than the plain mean of fewer worlds.
        gaps = {basis: _gaps(trial, best, basis).mean() for basis in MISTAKE}
        gaps[self.basis] = self.loss(trial)
        win = best.chances.mean() - gaps["win"] / 100
        return Figures(
            cards=trial.cards,
            points=float(best.points.mean() + gaps["points"]),
            win=float(np.clip(win, 0, 1)),
            loss=self.loss(trial),
            noise=self.noise(trial),
            queen=float(np.isin(joined(batches, "queens"), side).mean()),
            own_moon=float(np.isin(shooters, side).mean()),
            other_moon=float(np.isin(shooters, (-1, *side), invert=True).mean()),
            prior=trial.prior,
            course=course_of(self.view, batches),
        )


def search(
    view: View, played: Hand = (), seed: int = 0, pause: Callable[[], None] = lambda: None
) -> Search:
    """Search `view`, and go on for as long as it is in doubt whether `played` is a mistake.

    `pause` is called between batches.
    """
    found = Search(view, played, seed)
    found.deepen(FIRST_BATCHES, pause)
    most = MAX_PASS_BATCHES if view.phase == "passing" else MAX_BATCHES
    while found.batches < most:
        _halve(found)
        if played and found.batches >= FEWEST_BATCHES and found.is_safe(found.trial(played)):
            break
        is_open = not all(found.is_equal_to_best(found.trial(each)) for each in found.contenders)
        if found.batches >= (BATCHES if is_open else FEWEST_BATCHES):
            trial = found.trial(played) if played else found.best
            if abs(found.loss(trial) - MISTAKE[found.basis]) > found.noise(trial):
                break
        found.deepen(FIRST_BATCHES, pause)
    return found


def search_for_a_hint(view: View) -> Search:
    """Someone is waiting, so it stops as soon as one move is safe to advise."""
    found = Search(view, passes=HINT_PASSES)
    found.deepen(FIRST_BATCHES)
    most = FEWEST_BATCHES if len(view.unseen) > MANY_UNSEEN else BATCHES
    while found.batches < most and not found.is_safe(found.natural):
        _halve(found, FEWEST_BATCHES)
        found.deepen(FIRST_BATCHES)
    return found


def _halve(found: Search, pace: int = BATCHES) -> None:
    """Successive halving: fewer options stay as the worlds add up."""
    found.drop_the_beaten(most=max(2 * pace // found.batches - 1, 2))


def _gaps(trial: Trial, against: Trial, basis: Basis) -> Reals:
    shared = min(len(trial.points), len(against.points))
    return trial.costs(basis)[:shared] - against.costs(basis)[:shared]


def _trial(view: View, batches: list[Option]) -> Trial:
    chances = np.concatenate([option.chances for option in batches])
    points = points_of(view, joined(batches, "scores"))
    return Trial(batches[0].cards, batches[0].prior, points, chances)

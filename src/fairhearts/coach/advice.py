"""A position's options, ranked and explained."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from fairhearts.coach import wording
from fairhearts.coach.knowledge import known_facts
from fairhearts.coach.measures import Basis
from fairhearts.coach.reasons import reason_for
from fairhearts.coach.search import MOST_BATCHES, Search, Trial
from fairhearts.rules import Hand, View


@dataclass(frozen=True, slots=True)
class Rated:
    """One option. `loss` and `noise` are against the best, by the advice's basis."""

    cards: Hand
    points: float
    win: float
    loss: float
    noise: float
    queen: float  # the chances of taking the Q♠,
    own_moon: float  # of shooting the moon,
    other_moon: float  # and that another does
    reason: str


@dataclass(frozen=True, slots=True)
class Advice:
    basis: Basis
    options: tuple[Rated, ...]  # the best first
    # With `{0}` and so on for the seats' names, so that a stored review fits any names.
    known: tuple[str, ...]
    queen: tuple[float, ...] | None  # each seat's chance of holding her, while she is hidden
    worlds: int

    def facts(self, names: Sequence[str]) -> list[str]:
        return [fact.format(*names) for fact in self.known]


def advise(view: View, seed: int = 0) -> Advice:
    """Rank the legal cards, or the likeliest passes, of a seat that must act."""
    if not view.legal:
        raise ValueError(wording.NOTHING_TO_DECIDE)
    found = Search(view, seed=seed)
    found.deepen(MOST_BATCHES)
    return advice_from(found)


def advice_from(found: Search) -> Advice:
    view = found.view
    return Advice(
        basis=found.basis,
        options=tuple(rated(found, trial) for trial in found.trials),
        known=known_facts(view, [f"{{{seat}}}" for seat in range(view.rules.players)]),
        queen=found.queen,
        worlds=len(found.best.points),
    )


def rated(found: Search, trial: Trial) -> Rated:
    return Rated(
        cards=trial.cards,
        points=float(trial.points.mean()),
        win=float(trial.chances.mean()),
        loss=found.loss(trial),
        noise=found.noise(trial),
        queen=trial.queen,
        own_moon=trial.own_moon,
        other_moon=trial.other_moon,
        reason=wording.sentence(reason_for(found.view, trial.cards, found.outlook(trial))),
    )

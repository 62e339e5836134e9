"""One seat's deal, judged choice by choice on what that seat knew."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from fairhearts.coach import wording
from fairhearts.coach.advice import Advice, advice_from
from fairhearts.coach.measures import MISTAKE, Verdict, relative_points, verdict_on
from fairhearts.coach.search import Search, Trial, search
from fairhearts.coach.turns import Turn, turns_of
from fairhearts.rules import Deal, Hand, Rules

MISTAKES = ("mistake", "blunder")
LOSSES = ("inaccuracy", *MISTAKES)
COSTLIEST = 3
# A smaller difference in how often something happened is not worth a sentence.
CONTRAST = 0.05


@dataclass(frozen=True, slots=True)
class Move:
    at: int
    trick: int  # from 1; 0 for the pass
    cards: Hand
    verdict: Verdict
    loss: float  # by the advice's basis
    best_points: float  # expected, with the best move
    points: float  # and with this one
    contrast: str | None  # what went differently in the play-outs
    advice: Advice


@dataclass(frozen=True, slots=True)
class Split:
    """The deal's score, in parts that add up to it."""

    cards: float  # what the hand was worth when the seat first had to act
    choices: float  # the losses that are beyond noise
    luck: float  # the rest: how the hidden cards lay, and how the others played
    moon: float  # what a moon adds to every seat alike


@dataclass(frozen=True, slots=True)
class Review:
    seat: int
    score: int
    split: Split
    costliest: tuple[int, ...]  # the `at` of up to three moves
    moves: tuple[Move, ...]

    @property
    def mistakes(self) -> list[Move]:
        return [move for move in self.moves if move.verdict in MISTAKES]


def review(
    rules: Rules,
    deal: Deal,
    seat: int,
    seed: int = 0,
    progress: Callable[[float], None] = lambda share: None,
) -> Review:
    """`progress` hears the share done, many times a second. It may wait, or raise to give up."""
    turns = list(turns_of(rules, deal, seat))
    # A search takes about as long as it has options to try, and cards to play out.
    efforts = [len(turn.view.legal) * len(turn.view.hand) for turn in turns]
    moves: list[Move] = []
    for turn in turns:
        moves.append(judge(turn, seed, lambda: progress(sum(efforts[: len(moves)]) / sum(efforts))))
    losses = [move for move in moves if move.verdict in LOSSES]
    losses.sort(key=lambda move: move.loss / MISTAKE[move.advice.basis], reverse=True)

    score = deal.scores[seat]
    result = relative_points(rules, score, sum(deal.scores) / rules.players)
    cards = round(moves[0].best_points, 1)
    choices = round(sum((move.points - move.best_points for move in losses), 0.0), 1)
    split = Split(cards, choices, round(result - cards - choices, 1), score - result)
    return Review(seat, score, split, tuple(m.at for m in losses[:COSTLIEST]), tuple(moves))


def judge(turn: Turn, seed: int = 0, pause: Callable[[], None] = lambda: None) -> Move:
    found = search(turn.view, turn.cards, seed, pause)
    played = found.trial(turn.cards)
    verdict = verdict_of(found, played)
    return Move(
        at=turn.at,
        trick=turn.at // turn.view.rules.players + 1,
        cards=turn.cards,
        verdict=verdict,
        loss=found.loss(played),
        best_points=float(found.best.points.mean()),
        points=float(played.points.mean()),
        contrast=_contrast(played, found.best) if verdict in LOSSES else None,
        advice=advice_from(found),
    )


def verdict_of(found: Search, played: Trial) -> Verdict:
    if len(found.trials) == 1:
        return "forced"
    if all(map(found.is_equal_to_best, found.trials)):
        return "equal"
    return verdict_on(found.loss(played), found.noise(played), found.basis)


def _contrast(played: Trial, best: Trial) -> str | None:
    harms = {
        "own_moon": best.own_moon - played.own_moon,
        "other_moon": played.other_moon - best.other_moon,
        # Taking her is part of a moon.
        "queen": played.queen - best.queen - max(played.own_moon - best.own_moon, 0),
    }
    what = max(harms, key=harms.__getitem__)
    if harms[what] < CONTRAST:
        return None
    return wording.CONTRASTS[what].format(
        played=round(100 * getattr(played, what)),
        best=round(100 * getattr(best, what)),
        chosen=wording.labels(played.cards),
        cards=wording.labels(best.cards),
    )

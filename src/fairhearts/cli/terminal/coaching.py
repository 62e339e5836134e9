"""Reviews and advice as a terminal prints them. Importing this loads the search."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

import typer

from fairhearts.bots import warmup
from fairhearts.cli.exits import fail
from fairhearts.cli.terminal.ink import Ink, columns
from fairhearts.coach import wording
from fairhearts.coach.advice import Advice
from fairhearts.coach.plain import plain
from fairhearts.coach.review import Move, Review
from fairhearts.coach.turns import PASS
from fairhearts.rules import View

WIDTH = 90
QUIET_SECONDS = 5
LEGEND = (
    "cards: what the hand was worth, played well.  choices: what the player's moves added.\n"
    "luck: the hidden cards and the others' play.  Each move is judged on what its player knew."
)


def load_search() -> None:
    if not warmup.wait(QUIET_SECONDS):
        typer.echo("Preparing the coach. The first time, this takes up to a minute.", err=True)
        if not warmup.wait():
            fail("The coach's search could not be loaded.")


def review_lines(review: Review, name: str, every_move: bool, ink: Ink) -> Iterator[str]:
    split = review.split
    parts = {"choices": split.choices, "luck": split.luck}
    parts |= {"moon": split.moon} if split.moon else {}
    terms = "".join(f" {'−' if n < 0 else '+'} {part} {abs(n):.1f}" for part, n in parts.items())
    yield f"  {ink.strong(name)}: score {review.score} = cards {split.cards:.1f}{terms}"
    moves = {move.at: move for move in review.moves}
    listed = [*review.costliest]
    if every_move:
        real = (move.at for move in review.moves if move.verdict not in ("forced", "equal"))
        listed += [at for at in real if at not in listed]
    if not review.costliest:
        yield "    No choice lost anything beyond the noise."
    for at in listed:
        yield from _move_lines(moves[at], ink)


def _move_lines(move: Move, ink: Ink) -> Iterator[str]:
    advice, best = move.advice, move.advice.options[0]
    place = "Pass" if move.at == PASS else f"Trick {move.trick}"
    heading = f"    {place}: {ink.cards(move.cards)}  {wording.VERDICTS[move.verdict]}"
    if not move.loss:
        yield f"{heading}, {move.points:.1f} points expected"
        return
    if move.verdict == "fine":
        yield f"{heading}, too close to tell from {ink.cards(best.cards)}"
        return
    yield f"{heading}, costs {wording.cost(move.loss, advice.basis)}"
    better = f"Best was {wording.labels(best.cards)}. {best.reason}"
    if move.contrast:
        better += f" {move.contrast}"
    yield from (f"      {line}" for line in textwrap.wrap(better, WIDTH, break_on_hyphens=False))


def advice_lines(view: View, advice: Advice, ink: Ink) -> Iterator[str]:
    best, by_win = advice.options[0], advice.basis == "win"
    yield f"Hand: {ink.hand(view.hand)}"
    if view.trick:
        yield f"On the table: {ink.cards(play.card for play in view.trick)}"
    verb = "Pass" if view.phase == "passing" else "Play"
    yield f"\n{verb} {ink.cards(best.cards)}. {best.reason}\n"
    rows = [[verb, "Expected points", *["Win"] * by_win, "Behind", "Takes Q♠", "Why"]]
    for option in advice.options:
        behind = f"{option.loss:.1f} ± {option.noise:.1f}" if option.loss else ""
        figures = [f"{option.points:.1f}", *[f"{option.win:.1%}"] * by_win, behind]
        rows.append([ink.cards(option.cards), *figures, f"{option.queen:.0%}", option.reason])
    yield from columns(rows, right=range(1, len(rows[0]) - 1))
    yield ""
    if by_win:
        yield "This deal can end the game, so the options are ranked by the chance of winning it."
    if view.phase != "passing":
        yield from advice.facts(wording.PLACES)
    if advice.queen and view.phase != "passing":
        chances = zip(wording.PLACES[1:], advice.queen[1:], strict=True)
        yield f"Where the Q♠ seems to be: {', '.join(f'{who} {p:.0%}' for who, p in chances)}."
    yield ink.faint(f"Each option was played out in the same {advice.worlds:,} imagined deals.")


def advice_json(advice: Advice, names: Sequence[str]) -> dict[str, Any]:
    return {**plain(advice), "known": advice.facts(names)}


def review_json(review: Review, names: Sequence[str]) -> dict[str, Any]:
    moves = [{**plain(move), "advice": advice_json(move.advice, names)} for move in review.moves]
    return {**plain(review), "moves": moves}

"""Playing a deal between bots."""

from collections.abc import Sequence

from fairhearts.bots import Bot
from fairhearts.rules import Game


def play_deal(game: Game, seats: Sequence[Bot]) -> Game:
    """Play out the deal under way. A bot is asked only when it has a choice."""
    for seat in game.waiting_for if game.phase == "passing" else ():
        game = game.pass_cards(seat, seats[seat].choose_pass(game.view(seat)))
    while (turn := game.turn) is not None:
        legal = game.legal_cards()
        game = game.play(seats[turn].choose_card(game.view(turn)) if legal[1:] else legal[0])
    return game

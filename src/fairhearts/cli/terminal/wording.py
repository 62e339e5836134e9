"""What the terminal game says."""

import re

from fairhearts.rules import Card

HELP = """\
Type a card in any usual way: QS, 10h, queen of spades. A rank alone will do if only one
legal card has it, and Enter plays a forced card. To pass, type three cards on one line.
  hint    ask the coach
  undo    take back your last move of this deal
  hand    show your cards
  tricks  show this deal's tricks so far
  score   show the points and totals
  quit    stop; the game is saved after every move"""

WELCOME = "Hearts against {level} bots. Rules: {rules}.\nType help at any time."
COMPILING = "Getting the bots ready. The first time, this can take a minute."
ASK_PASS = "Pass three cards to {name}"
ASK_CARD = "Your card"
ASK_FORCED = "Your card (Enter for the {card})"
ONE_CARD = "Type one card, such as {card}, or help."
WHICH_CARD = "Which one: {cards}?"
QUEEN_OR_QUIT = "Type quit to stop, or a queen with its suit, such as QS."
UNKNOWN = "{reason} Type help for the commands."
NOTHING_TO_UNDO = "You have made no move in this deal."
UNDONE = "Your last move is taken back."
NO_TRICKS = "No card has been played in this deal."

SAVED_UNFINISHED = "The game is saved. To carry on: fairhearts play --resume {path}"
SAVED_FINISHED = "The game is saved. To go over it with the coach: fairhearts review {path}"
SAVE_FAILED = "Cannot save to {path}: {reason}. The record will be printed when you stop."
SAVE_INSTEAD = "The game could not be saved. Here is its record:\n"
SAVE_EXISTS = "{path} exists. Choose a new name, or carry that game on with --resume."
SAVE_NO_FOLDER = "Cannot save to {path}: there is no such folder."


def spoken(text: str) -> str:
    """`text` with "Q♠" as "queen of spades": screen readers skip or misread the signs."""
    return re.sub(r"(?:10|[2-9JQKA])[♣♦♥♠]", lambda label: Card.parse(label[0]).name, text)

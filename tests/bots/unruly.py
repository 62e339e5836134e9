"""Bots that play by the rules for a while, and then do not."""

import os
import time
from pathlib import Path

from fairhearts.rules import DECK

calls = 0


class Unruly:
    def __init__(self, fault=None, after=0, note=None):
        self.fault, self.after, self.note = fault, after, note

    def choose_pass(self, view):
        return view.hand[:1] * 3 if self.fault == "bad pass" else view.hand[:3]

    def choose_card(self, view):
        global calls
        calls += 1
        print("thinking aloud")
        match self.fault if calls > self.after else None:
            case "raise":
                raise KeyError("no such plan")
            case "exit":
                os._exit(7)
            case "hang":
                if self.note:
                    Path(self.note, str(os.getpid())).touch()
                time.sleep(600)
            case "cheat":
                return next(card for card in DECK if card not in view.hand)
            case "nothing":
                return None
        return view.legal[0]

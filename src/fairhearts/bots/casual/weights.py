"""The casual player's numbers, tuned by `python -m lab.tune_casual`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    """Costs are in points; the rest are shares."""

    # High cards left in the hand.
    high_heart: float = 3.0
    high_card: float = 1.2
    high_card_under_queen: float = 2.0
    height_curve: float = 1.6
    guarded: float = 0.6
    # The queen of spades, and the two cards that catch her.
    bare_queen: float = 9.0
    queen_guarded: float = 0.72
    bare_catcher: float = 4.5
    catcher_guarded: float = 0.6
    # A short suit will soon let bad cards go.
    void_relief: float = 0.25
    void_nearness: float = 0.5
    # Passing.
    spare_spade: float = 0.7
    passed_danger: float = 0.5
    # The trick in play.
    heart_discard: float = 0.7
    queen_discard: float = 0.4
    stuck_on_lead: float = 1.5
    queen_hunt: float = 0.8
    points_given: float = 0.15
    # A moon.
    moon_alarm: float = 5.0
    moon_stop: float = 12.0
    moon_stopper: float = 3.0
    # The jack of diamonds, as shares of its bonus.
    jack_kept: float = 0.6
    jack_catcher: float = 0.2


TUNED = Weights()

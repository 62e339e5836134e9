"""The coach's words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from fairhearts.coach.measures import Basis, Verdict
from fairhearts.coach.reasons import Reason
from fairhearts.rules import Card, Hand

NOTHING_TO_DECIDE = "It is not this seat's turn, so there is nothing to decide."

# Each goes on from "it". They name no player, so that they fit any seat's move.
REASONS = {
    "only_card": "is the only card that the rules allow",
    "settled": "cannot change the score, since every card that counts has been taken",
    "own_moon": "goes for the moon, which came off in {count}% of the deals played out from here",
    "stops_moon": "takes points on purpose, so the player who has all {points} so far cannot "
    "shoot the moon",
    "guards_moon": "holds the risk that someone shoots the moon to about {count}%, where another "
    "choice lets it reach {out_of}%",
    "pass_queen": "gets rid of the Q♠ and her 13 points, from a hand with {lower_spades} to "
    "guard her",
    "pass_high_spades": "gets rid of the {cards}, which could be forced to take the Q♠",
    "pass_void": "gives away the whole {suit} suit, for a chance to discard when {suits} are led",
    "pass_void_with_queen": "gives away the whole {suit} suit, for a chance to discard the Q♠ "
    "when {suits} are led",
    "pass_short": "cuts the {suits} down to the {cards} alone, one step from a void",
    "pass_tops": "gives away the hand's {count} highest {suits}",
    "pass_highest": "gives away the {cards}, with nothing higher of the same suit left behind",
    "pass_keeps": "keeps {high_cards} from the jack up",
    "lead_alone": "is sure to win the trick, and since nobody else has {suits} they can all "
    "discard on it",
    "lead_queen": "offers the Q♠ to a higher spade, with {higher} still out",
    "flushes_queen": "draws spades to flush out the Q♠, and is too low to take her",
    "risks_queen": "is higher than the Q♠, so it could catch her",
    "lead_lowest": "is lower than every {suit} still out, so someone else must take the trick",
    "lead_void": "is the hand's last {suit}, so later {suit} tricks are free for discards",
    "lead_void_with_queen": "is the hand's last {suit}, so later {suit} tricks are free for "
    "discards, with the Q♠ waiting",
    "lead_winner": "is higher than every {suit} still out, so it wins and keeps the lead",
    "lead": "leads {suits}, and is lower than {share} still out",
    "queen_under": "drops the Q♠ under the {cards}, so her 13 points go to someone else",
    "ducks_points": "stays under the {cards}, and leaves this trick's {points} to someone else",
    "ducks_points_high": "is the highest card that stays under the {cards}, and leaves this "
    "trick's {points} to someone else",
    "ducks_high": "is the highest card that stays under the {cards}, which saves a lower one "
    "for later",
    "ducks": "stays under the {cards}, so it cannot take the trick",
    "first_trick_high": "sheds the hand's highest club on the first trick, when nobody may discard "
    "points unless they hold nothing else",
    "below_queen": "goes over the {cards}, yet is too low to catch the Q♠",
    "queen_over": "takes the Q♠ for this hand unless someone goes higher, with {higher} still out",
    "overtakes": "goes over the {cards}, with {higher} still out",
    "overtakes_high": "sheds the hand's highest {suit}, with {higher} still out",
    "takes_clean_spade": "uses a trick with no points in it to shed a spade that could later "
    "catch the Q♠",
    "takes_high": "sheds the hand's highest {suit} by taking a trick with no points in it so far",
    "takes_jack": "takes the trick, and with it the bonus for the J♦",
    "gives_jack": "gives the bonus for the J♦ to whoever takes this trick",
    "takes_not_queen": "takes the trick and its {points}, without adding the Q♠ to it",
    "takes_anyway": "gets rid of the hand's highest {suit} on a trick that any {suit} would take",
    "takes_points": "takes the trick, with at least {points} in it",
    "takes_clean": "takes a trick that has no points in it, and wins the lead",
    "takes_early": "is sure to take this trick, which has no points in it so far",
    "drops_queen": "discards the Q♠, so her 13 points go to whoever takes this trick",
    "drops_high_spade": "discards a spade that could later be forced to take the Q♠",
    "drops_last": "discards the hand's last {suit}, so later {suit} tricks are free for discards",
    "drops_alone": "discards a {suit} that would win any {suit} trick, since nobody else has one",
    "drops_lowest": "discards a {suit} that is lower than all the others still out",
    "drops": "discards a {suit} that is higher than {share} still out",
}

KNOWN = {
    "passing": "Only the 13 cards dealt, and that the pass goes to {name}.",
    "out": "Still in other hands: {suits}.",
    "queen_held": "The Q♠ is in this hand.",
    "queen_gone": "The Q♠ has been played.",
    "passed": "{name} still holds the {cards} from the pass.",
    "void": "{name} has no {suits}.",
    "one_taker": "All the points so far have gone to {name}, so a moon is still possible.",
    "no_moon": "The points are split, so nobody can shoot the moon.",
}

VERDICTS: dict[Verdict, str] = {
    "forced": "Forced",
    "equal": "No real choice",
    "best": "Best",
    "fine": "Fine",
    "inaccuracy": "Slip",
    "mistake": "Mistake",
    "blunder": "Blunder",
}

CONTRASTS = {
    "own_moon": "After the {chosen} this hand shot the moon in {played}% of the play-outs, against "
    "{best}% after the {cards}.",
    "other_moon": "After the {chosen} someone else shot the moon in {played}% of the play-outs, "
    "against {best}% after the {cards}.",
    "queen": "After the {chosen} this hand took the Q♠ in {played}% of the play-outs, against "
    "{best}% after the {cards}.",
}

THEMES = {
    "duck": ("Ducking", "Follow suit, and stay out of trouble."),
    "take": ("Taking a trick", "Sometimes the cheapest thing is to play high now."),
    "discard": ("Discards", "You cannot follow suit. Which card should go?"),
    "lead": ("Leads", "The lead is yours. Find the suit, and the card."),
    "queen": ("The queen of spades", "Hunt her, dodge her, or give her away."),
    "stop-moon": ("Stopping a moon", "Someone may take everything. Keep them from it."),
    "moon": ("Shooting the moon", "Everything is within your reach."),
    "score": ("Playing to the score", "The game may end now, so points are not all that counts."),
}
DIFFICULTIES = {1: "Easy", 2: "Medium", 3: "Hard"}

# The others, clockwise, as the analysis of one hand names them.
PLACES = ("You", "Left", "Across", "Right")


def phrase(reason: Reason) -> str:
    count, suit = reason.count, reason.suit
    singular = suit.singular if suit is not None else "card"
    return REASONS[reason.key].format(
        cards=labels(reason.cards),
        suit=singular,
        suits=singular + "s",
        count=count,
        out_of=reason.out_of,
        share=_share(count, reason.out_of),
        points=counted(count, "point"),
        higher=counted(count, f"higher {singular}"),
        lower_spades=counted(count, "lower spade"),
        high_cards=counted(count, "card"),
    )


def _share(count: int, out_of: int) -> str:
    if count < out_of:
        return f"{count} of the {out_of}"
    return "the only one" if count == 1 else "both" if count == 2 else f"all {count}"


def sentence(reason: Reason) -> str:
    return f"It {phrase(reason)}."


def hint(cards: Hand, reason: Reason) -> str:
    opening = "Pass the {}: that" if len(cards) > 1 else "Play the {}: it"
    return f"{opening.format(labels(cards))} {phrase(reason)}."


def cost(loss: float, basis: Basis) -> str:
    return f"{loss:.1f} points" if basis == "points" else f"{loss:.1f}% of winning chance"


def counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'' if count == 1 else 's'}"


def labels(cards: Iterable[Card]) -> str:
    return listed([card.label for card in cards])


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)

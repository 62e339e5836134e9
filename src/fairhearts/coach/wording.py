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
    "settled": "cannot change the score, since every point has been taken",
    "for_the_game": "has the best chance to win the game, {count}%, though not the fewest points",
    "own_moon": "goes for the moon, with about {count} chances in 100",
    "stops_moon": "takes points on purpose, which makes a moon impossible",
    "guards_moon": "cuts the risk of another player's moon from as much as {out_of}% to {count}%",
    "pass_queen": "gets rid of the Q♠, who has {lower_spades} to guard her",
    "pass_high_spades": "gets rid of the {cards}, which could catch the Q♠",
    "pass_void": "clears out {whose} {suits}, for a chance to discard when they are led",
    "pass_void_with_queen": "clears out {whose} {suits}, for a chance to discard the Q♠ on them",
    "pass_short": "cuts {whose} {suits} down to the {cards} alone",
    "pass_tops": "gives away {whose} {count} highest {suits}",
    "pass_highest": "gives away the {cards}, and keeps nothing higher of the same suit",
    "pass_keeps": "keeps {high_cards} from the jack up",
    "lead_alone": "wins the trick, since nobody else has {suits}, and lets the others discard",
    "lead_queen": "offers the Q♠ to a higher spade, with {higher} still out",
    "flushes_queen": "helps to flush out the Q♠, and is too low to catch her",
    "risks_queen": "is higher than the Q♠, so it could catch her",
    "lead_lowest": "is lower than every {suit} still out, so it cannot take the trick",
    "lead_void": "is {whose} last {suit}, which frees later {suit} tricks for discards",
    "lead_void_with_queen": "is {whose} last {suit}, which opens a way to discard the Q♠",
    "lead_winner": "is the highest {suit} left, so it wins and keeps the lead",
    "lead": "is lower than {share} still out",
    "queen_under": "drops the Q♠ under the {cards}, so someone else takes her",
    "ducks_points": "stays under the {cards}, and leaves this trick's {points} to someone else",
    "ducks_points_high": "is {whose} highest card under the {cards}, and dodges {points}",
    "ducks_high": "is {whose} highest card under the {cards}, and saves a lower one",
    "ducks": "stays under the {cards}, so it cannot take the trick",
    "first_trick_high": "sheds {whose} highest club on the first trick, which is usually safe",
    "below_queen": "goes over the {cards}, yet is too low to catch the Q♠",
    "queen_over": "costs 13 points unless someone goes higher, with {higher} still out",
    "overtakes": "goes over the {cards}, with {higher} still out",
    "overtakes_high": "sheds {whose} highest {suit}, with {higher} still out",
    "takes_clean_spade": "sheds a spade that could catch the Q♠, on a trick with no points",
    "takes_high": "sheds {whose} highest {suit}, on a trick with no points so far",
    "takes_jack": "takes the trick, and with it the bonus for the J♦",
    "gives_jack": "gives the bonus for the J♦ to whoever takes this trick",
    "takes_not_queen": "takes the trick and its {points}, without adding the Q♠ to it",
    "takes_anyway": "sheds {whose} highest {suit}, since any of them would take this trick",
    "takes_points": "takes the trick, with at least {points} in it",
    "takes_clean": "takes a trick with no points in it, and wins the lead",
    "takes_early": "is sure to take this trick, which has no points so far",
    "drops_queen": "gives the Q♠ and her 13 points to whoever takes this trick",
    "drops_high_spade": "discards a spade that could later catch the Q♠",
    "drops_last": "is {whose} last {suit}, which frees later {suit} tricks for discards",
    "drops_alone": "discards a {suit}, a suit that nobody else has",
    "drops_lowest": "discards a {suit} that is lower than all the others still out",
    "drops": "discards a card that is higher than {share} still out",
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


def phrase(reason: Reason, whose: str) -> str:
    count, suit = reason.count, reason.suit
    singular = suit.singular if suit is not None else "card"
    return REASONS[reason.key].format(
        whose=whose,
        cards=labels(reason.cards),
        suit=singular,
        suits=singular + "s",
        count=count,
        out_of=reason.out_of,
        share=_share(count, reason.out_of, singular),
        points=counted(count, "point"),
        higher=counted(count, f"higher {singular}"),
        lower_spades=counted(count, "lower spade"),
        high_cards=counted(count, "card"),
    )


def _share(count: int, out_of: int, suit: str) -> str:
    if count < out_of:
        return f"{count} of the {out_of} {suit}s"
    return f"the only {suit}" if count == 1 else f"every {suit}"


def sentence(reason: Reason) -> str:
    return "It " + phrase(reason, "the hand's") + "."


def hint(cards: Hand, reason: Reason) -> str:
    opening = "Pass the {}: that" if len(cards) > 1 else "Play the {}: it"
    return f"{opening.format(labels(cards))} {phrase(reason, 'your')}."


def cost(loss: float, basis: Basis) -> str:
    return f"{loss:.1f} points" if basis == "points" else f"{loss:.1f}% in the chance to win"


def counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'' if count == 1 else 's'}"


def labels(cards: Iterable[Card]) -> str:
    return listed([card.label for card in cards])


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)

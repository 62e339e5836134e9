"""Two-card endings, against a brute force that uses the rules library alone."""

from fairhearts import Rules
from fairhearts.bots.expert import ExpertBot
from lab.bench.endings import provable_endings


def test_the_expert_finds_a_card_that_is_never_worse_and_sometimes_better():
    for rules in (Rules(), Rules(jack_of_diamonds=-10, moon="shooter_subtracts")):
        for view, best in provable_endings(rules, size=20):
            assert ExpertBot(1).choose_card(view) == best

"""What a player who counts cards knows."""

from fairhearts.rules import DECK, QUEEN_OF_SPADES, Card, Suit, View


class Count:
    """One view, arranged for quick questions. Lists by suit hold ranks, lowest first."""

    def __init__(self, view: View) -> None:
        players = view.rules.players
        self.seat = view.seat
        self.is_passing = view.phase == "passing"
        self.jack_bonus = -view.rules.jack_of_diamonds
        self.tricks_played = len(view.plays) // players
        self.discards_can_hurt = self.tricks_played > 0 or view.rules.points_on_first_trick
        self.others = [(view.seat + step) % players for step in range(1, players)]
        self.voids = view.voids
        self.points = view.penalties

        on_table = view.trick
        self.trick = [play.card for play in on_table]
        self.trick_points = sum(card.points for card in self.trick)
        self.to_play = self.others[: players - 1 - len(on_table)]
        following = [play for play in on_table if play.card.suit == self.trick[0].suit]
        self.winning = max(following, key=lambda play: play.card.rank, default=None)

        seen = {*view.hand, *(play.card for play in view.plays)}
        self.mine: list[list[int]] = [[] for _ in Suit]
        self.out: list[list[int]] = [[] for _ in Suit]
        for card in sorted(view.hand):
            self.mine[card.suit].append(card.rank)
        for card in DECK:
            if card not in seen:
                self.out[card.suit].append(card.rank)
        self.queen_is_out = QUEEN_OF_SPADES not in seen
        self._passed = view.passed
        self._passed_to = (view.seat + view.pass_offset) % players

    def holders(self, suit: Suit) -> list[int]:
        """The other seats that may still hold the suit."""
        return [seat for seat in self.others if suit not in self.voids[seat]]

    def followers(self, suit: Suit) -> int:
        """How many of those yet to play may follow the suit."""
        return sum(suit not in self.voids[seat] for seat in self.to_play)

    def chance_still_to_play(self, card: Card) -> float:
        """How likely it is that an unplayed card lies with someone yet to play to this trick."""
        seats = [self._passed_to] if card in self._passed else self.holders(card.suit)
        return sum(seat in self.to_play for seat in seats) / max(len(seats), 1)

    @property
    def sole_scorer(self) -> int | None:
        """The one seat that has taken points, if there is just one."""
        scorers = [seat for seat, points in enumerate(self.points) if points > 0]
        return scorers[0] if len(scorers) == 1 else None

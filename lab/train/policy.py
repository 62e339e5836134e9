"""Train a policy among strangers, by playing out the cards that it did not choose."""

import time
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch

from fairhearts.kernel import layout as f
from fairhearts.kernel import net
from fairhearts.kernel.dense import BLOCK
from fairhearts.rules import Rules
from lab.train import duel, export, objective, selfplay, strangers, tables
from lab.train.nets import CardNet, Inputs, Optimiser, floats, grow, save
from lab.train.selfplay import DECISION, END, FIRST

STEP = 4096  # decisions
POPULATION = 512
FEATURES = {
    "classic": ("seat", "order", "card", "context"),
    "variants": ("seat", "order", "variant", "card", "context"),
}
STRANGERS = {
    "first": 46, "hungry": 14, "blind": 6, "careless": 3, "small": 14, "rules": 16, "search": 1,
}  # fmt: skip


@dataclass(frozen=True)
class Plan:
    family: str
    deals: int
    widths: tuple[int, ...] = (256, 256, 256)
    batch: int = 2048
    rate: float = 5e-4
    bonus: tuple[float, float] = (0.012, 0.005)  # at first and at last
    mixed_tables: float = 0.7
    strangers: dict[str, float] = field(default_factory=lambda: STRANGERS)
    seed: int = 0


# Both start from the first policy, which knows the classic game already and needs a light hand.
PLANS = {"variants": Plan("variants", 5_242_880), "classic": Plan("classic", 5_242_880, rate=4e-4)}


class Trainer:
    def __init__(self, plan: Plan, checkpoint: Path, start: export.Floats) -> None:
        torch.manual_seed(plan.seed)
        self.plan, self.checkpoint, self.deals = plan, checkpoint, 0
        self.policy = CardNet(FEATURES[plan.family], plan.widths, 1)
        self.optimiser = Optimiser(self.policy)
        self.kept = selfplay.room_for(plan.batch, self.policy.view_size)
        if checkpoint.exists():
            saved = torch.load(checkpoint)
            self.deals = saved["deals"]
            for name, part in self._parts().items():
                part.load_state_dict(saved[name])
        else:
            grow(start, self.policy)
        # Any ranges will do to play the deals that give the true ones.
        self.steps = [np.full(width, 0.1, np.float32) for width in (*plan.widths, BLOCK, BLOCK)]
        self.population = self.draw(self.rounded(), plan.seed)
        self._play(np.random.default_rng(0))
        self._calibrate()

    def draw(self, learner: net.Net, seed: int) -> strangers.Population:
        return strangers.draw(learner, self.plan.strangers, POPULATION, seed)

    def _parts(self) -> dict:
        named = {f"optimiser{place}": part for place, part in enumerate(self.optimiser.parts)}
        return {"policy": self.policy, **named}

    def save(self) -> None:
        states = {name: part.state_dict() for name, part in self._parts().items()}
        save({"deals": self.deals, **states}, self.checkpoint)

    def rounded(self) -> net.Net:
        return export.quantise(floats(self.policy), self.steps, self.policy.reads)

    def _inputs(self, rows: np.ndarray) -> Inputs:
        first, end = self.kept.rows[rows, FIRST], self.kept.rows[rows, END]
        owner = np.repeat(np.arange(len(rows)), end - first)
        options = np.arange(len(owner)) + (end - np.cumsum(end - first))[owner]
        suits = 4 * owner + self.kept.cards[options] // 13
        return self.policy.inputs(self.kept.views[rows], self.kept.words[options], suits)

    def _calibrate(self) -> None:
        rows = np.arange(0, self.kept.sizes[0], 2)
        self.steps = export.calibrate(floats(self.policy), *self._inputs(rows))

    def _play(self, rng: np.random.Generator) -> np.ndarray:
        """The learner plays in 8 bits, as it will once shipped. Returns its forks' gains."""
        plan = self.plan
        deals = tables.new_deals(plan.family, plan.batch, rng)
        share = 0.6 * (rng.random((plan.batch, 1)) < plan.mixed_tables)
        seats = strangers.seat(plan.batch, len(self.population.players), share, rng)
        seats[np.arange(plan.batch), rng.integers(deals[:, f.PLAYERS])] = strangers.LEARNER
        self.population.nets[0] = self.rounded()
        selfplay.play(deals, seats, self.population, rng, self.kept)
        return objective.gains(deals, seats, self.population, self.kept)

    def iterate(self) -> dict[str, float]:
        plan, kept = self.plan, self.kept
        rng, batches = np.random.default_rng([1, plan.seed, self.deals]), self.deals // plan.batch
        if batches % 32 == 0:
            self._calibrate()
            self.population = self.draw(self.population.nets[0], self.deals)
        gains = self._play(rng)
        # The rate rises for ten batches, then falls to nothing.
        rate = plan.rate * (1 - self.deals / plan.deals) * min((batches + 1) / 10, 1)
        bonus = np.interp(self.deals, (0, plan.deals), plan.bonus)
        self.deals += plan.batch
        # Decisions are kept in the order of play, and every step should have some of each trick.
        size = kept.sizes[0]
        lots = rng.permutation(size) // STEP
        fork_lots = lots[kept.forks[: len(gains), DECISION]]
        for lot in range(lots.max() + 1):
            rows, forks = np.flatnonzero(lots == lot), np.flatnonzero(fork_lots == lot)
            if len(rows) < STEP // 4:
                break
            logits = self.policy(self._inputs(rows)).view(-1).float()
            gradient, odds = np.zeros(len(logits), np.float32), logits.detach().double().numpy()
            record = kept.rows[rows], kept.forks[forks], kept.chances[forks], gains[forks]
            entropy = objective.loss_gradient(*record, odds, gradient, bonus)
            logits.backward(torch.from_numpy(gradient / STEP))
            self.optimiser.step(rate)
        return {"forks": len(gains) / plan.batch, "noise": gains.std(), "entropy": entropy}

    def margins(self, rounds: int) -> dict[str, float]:
        """Over the first policy and over players of rules of thumb."""
        rules = Rules() if self.plan.family == "classic" else Rules.preset("black_maria", players=5)
        others = strangers.draw(self.rounded(), {"rules": 1}, 64, 1)
        first = strangers.player(strangers.FIRST_POLICY, strangers.GREEDY, strangers.HIGHEST)
        alone = others._replace(players=np.array([others.players[0], first]))
        named = {"first": alone, "rules": others}
        return {name: duel.margin(rules, each, rounds)[0] for name, each in named.items()}

    def train(self) -> CardNet:
        """Carries on from the checkpoint, if there is one."""
        while self.deals < self.plan.deals:
            figures = self.iterate()
            batches, is_done = self.deals // self.plan.batch, self.deals >= self.plan.deals
            if batches % 32 == 0 or is_done:
                self.save()
            if batches % 128 == 0 or is_done:
                figures |= self.margins(12 * self.plan.batch)
                report = " ".join(f"{name} {value:.3f}" for name, value in figures.items())
                print(f"{self.deals} deals, {time.process_time():.0f} s: {report}", flush=True)
        return self.policy

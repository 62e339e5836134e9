"""Fit the constants of `kernel.equity`, which turn totals into a chance of winning the game.

python -m lab.train.equity
"""

import numpy as np
import torch

from fairhearts import Rules
from fairhearts.bots.encoding import blank_deal
from fairhearts.kernel import net
from lab.train import batch, selfplay, strangers

DEALS, GAMES, LONGEST = 8000, 6000, 60


def positions(bonus: int, target: int, rng: np.random.Generator) -> np.ndarray:
    """Rows of four totals, four shares of the win, the bonus and the target."""
    deals = np.array([blank_deal(Rules(jack_of_diamonds=bonus), n + 1) for n in range(DEALS)])
    batch.shuffle(deals, int(rng.integers(1 << 62)))
    player = strangers.player(strangers.LEARNER, strangers.GREEDY)
    alone = strangers.Population(player[None], [net.shipped("classic-policy")])
    selfplay.play(deals, np.zeros((DEALS, 4), np.int64), alone, rng)
    played = batch.scores(deals)[:, :4]
    scores = rng.permuted(played[rng.integers(DEALS, size=(GAMES, LONGEST))], axis=2)
    totals = scores.cumsum(1)
    ends = (totals.max(2) >= target).argmax(1)
    final = totals[np.arange(GAMES), ends]
    won = final == final.min(1, keepdims=True)
    game, deal = np.nonzero(np.arange(LONGEST) < ends[:, None])
    shares = (won / won.sum(1, keepdims=True))[game]
    return np.hstack([totals[game, deal], shares, np.tile([bonus, target], (len(game), 1))])


def main() -> None:
    torch.set_num_threads(1)
    rng = np.random.default_rng(4)
    rows = [positions(bonus, target, rng) for bonus in (0, -10) for target in (50, 100)]
    totals, shares, bonus, target = torch.from_numpy(np.vstack(rows)).split([4, 4, 1, 1], 1)
    most, mean = totals.amax(1, keepdim=True), totals.mean(1, keepdim=True)
    logs = torch.tensor([6.0, 0.5, 1.2, 0.3]).log().requires_grad_()
    optimiser = torch.optim.LBFGS([logs], max_iter=40, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        spread, last_deal, pace, pack = logs.exp()
        deals = last_deal + (target - most + pack * (most - mean)) * 4 / (
            pace * (Rules().pot + bonus)
        )
        logits = -totals / (spread * deals.sqrt())
        # The spread of one deal is held near its true size, for games of a fixed length.
        value = -(shares * logits.log_softmax(1)).sum(1).mean() + 0.1 * (spread / 5.5).log() ** 2
        value.backward()
        return value

    optimiser.step(loss)
    print("STANDARD_SPREAD, LAST_DEAL, PACE, PACK =", logs.exp().detach().numpy().round(3))


if __name__ == "__main__":
    main()

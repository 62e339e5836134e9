"""Train the habits network to predict every player of a population, and find their archetypes."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from fairhearts.kernel import deal as d
from fairhearts.kernel.bits import lowest
from fairhearts.kernel.card_features import card_word, context_word
from fairhearts.kernel.features import write_view
from fairhearts.kernel.habits import SOUND, TRAITS, WHIM, place_of
from fairhearts.kernel.jit import uncached
from lab.train import export, supervised
from lab.train.examples import POPULATION, Archive, Examples
from lab.train.nets import CardNet, Inputs, floats

FEATURES = {"classic": ("seat", "card"), "variants": ("seat", "variant", "card", "context")}
WIDTHS = (192, 192)
FITTED = SOUND  # archetypes: all that come before it
STEP = 4096  # decisions
# Real players are unlike any of ours, so each archetype's spread is widened in every direction.
RIDGE = 0.1


@uncached
def _describe(deals, cards, reads, views, words, suits, taken):
    option = 0
    for row in range(len(deals)):
        deal, choices = deals[row], d.distinct(deals[row])
        write_view(deal, reads, views[row])
        taken[row] = option + place_of(deal, cards[row])
        while choices:
            card = lowest(choices)
            choices &= choices - 1
            words[option, 0], words[option, 1] = card_word(deal, card), context_word(deal, card)
            suits[option] = 4 * row + card // 13
            option += 1
    return option


class Model(nn.Module):
    def __init__(self, family: str) -> None:
        super().__init__()
        self.net = CardNet(FEATURES[family], WIDTHS, TRAITS)
        self.players = nn.Parameter(0.1 * torch.randn(POPULATION, TRAITS))
        self.common = nn.Parameter(torch.ones(TRAITS) / 2)

    def inputs(self, examples: Examples, rows: np.ndarray) -> tuple[Inputs, Tensor, Tensor]:
        """Also each option's decision, and each decision's chosen option."""
        views = np.empty((len(rows), self.net.view_size), np.uint8)
        words, suits = np.empty((17 * len(rows), 2), np.int64), np.empty(17 * len(rows), np.int64)
        taken, chosen = np.empty(len(rows), np.int64), examples.cards[rows]
        size = _describe(examples.deals[rows], chosen, self.net.reads, views, words, suits, taken)
        owners = torch.from_numpy(suits[:size] // 4)
        return self.net.inputs(views, words[:size], suits[:size]), owners, torch.from_numpy(taken)

    def lesson(self, examples: Examples, rows: np.ndarray) -> float:
        inputs, owners, taken = self.inputs(examples, rows)
        own = self.players.index_select(0, torch.from_numpy(examples.players[rows]))
        traits = self.net(inputs)[: len(owners)].float()
        logits = (traits * (own + self.common).index_select(0, owners)).sum(1, keepdim=True)
        loss = -_log_chances(logits, owners, taken).mean()
        (loss + 2e-3 * own.square().sum(1).mean()).backward()
        return loss.item()


def _log_chances(logits: Tensor, owners: Tensor, taken: Tensor) -> Tensor:
    """Of each decision's choice, for each column of logits."""
    leads = (logits - logits.index_select(0, taken[owners])).clamp(max=30).exp()
    rivals = logits.new_zeros(len(taken), logits.shape[1]).index_add(0, owners, leads)
    return ((1 - WHIM) / rivals + WHIM / owners.bincount()[:, None]).log()


def _steps(examples: Examples, rng: np.random.Generator) -> list[np.ndarray]:
    order = rng.permutation(len(examples.cards))
    return list(order[: len(order) // STEP * STEP].reshape(-1, STEP))


def archetypes(model: Model, examples: Examples) -> dict[str, np.ndarray]:
    """The few players who best explain whole hands, and how the population lies around each."""
    inputs, owners, taken = model.inputs(examples, np.arange(len(examples.cards)))
    _, first, hands = np.unique(examples.hands, return_index=True, return_inverse=True)
    with torch.no_grad():
        traits = model.net(inputs)[: len(owners)].float()
        players = (model.players + model.common)[examples.players[first]]
    means = nn.Parameter(players.mean(0) + 0.3 * (players[::997][:FITTED] - players.mean(0)))
    shares = nn.Parameter(torch.zeros(FITTED))
    optimiser = torch.optim.Adam([means, shares], lr=0.03)
    for _ in range(400):
        choices = _log_chances(traits @ means.T, owners, taken)
        joint = torch.zeros(len(first), FITTED).index_add(0, torch.from_numpy(hands), choices)
        joint = joint + shares.log_softmax(0)
        optimiser.zero_grad()
        (-joint.logsumexp(1).mean()).backward()
        optimiser.step()
    credit, offsets = joint.detach().softmax(1), players[:, None] - means.detach()
    scatter = torch.einsum("pa,pai,paj->aij", credit / credit.sum(0), offsets, offsets)
    scatter += RIDGE * scatter.diagonal(0, 1, 2).mean() * torch.eye(TRAITS)
    return {
        "means": means.detach().numpy(),
        "covariances": scatter.double().numpy(),
        "shares": credit.mean(0).double().numpy(),
    }


def train(archive: Archive, chunks: int, checkpoint: Path, weights: Path) -> Path:
    torch.manual_seed(0)
    model = Model(archive.family)
    supervised.teach(model, model.lesson, _steps, archive, chunks, checkpoint)
    examples = archive.examples(chunks, np.random.default_rng(0))
    sample, _, _ = model.inputs(examples, np.arange(0, len(examples.cards), 2))
    export.keep(layers := floats(model.net), weights / "floats" / f"{archive.family}-habits.npz")
    rounded = export.quantise(layers, export.calibrate(layers, *sample), model.net.reads)
    return export.write(rounded, f"{archive.family}-habits", weights, **archetypes(model, examples))

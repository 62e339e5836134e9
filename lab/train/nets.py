"""The networks in PyTorch. They multiply in bfloat16 and keep their weights in float32."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from fairhearts.kernel.bits import ONE, spread
from fairhearts.kernel.dense import BLOCK
from fairhearts.kernel.features import VIEW_SIZES
from fairhearts.kernel.jit import uncached
from fairhearts.kernel.net import FEATURES
from lab.train.export import Floats, Layer

# Without bfloat16 instructions, float32 is the faster of the two.
FAST = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


@uncached
def _silence(gradient, output):
    for index in range(len(output)):
        gradient[index] = gradient[index] if output[index] > 0 else 0


class Relu(torch.autograd.Function):
    """PyTorch's own backward pass takes an eighth of all training time in bfloat16."""

    @staticmethod
    def forward(context, x: Tensor) -> Tensor:
        context.mark_dirty(x)
        context.save_for_backward(x.relu_())
        return x

    @staticmethod
    def backward(context, gradient: Tensor) -> Tensor:
        same_size = torch.int16 if gradient.dtype == torch.bfloat16 else torch.int32
        gradient, output = gradient.contiguous(), context.saved_tensors[0].detach()
        _silence(*(each.view(same_size).view(-1).numpy() for each in (gradient, output)))
        return gradient


class Stack(nn.ModuleList):
    """Dense layers with a ReLU between each two."""

    def __init__(self, *widths: int, last_gain: float = 1.0) -> None:
        super().__init__(nn.Linear(a, b) for a, b in itertools.pairwise(widths))
        for layer in self:
            nn.init.orthogonal_(layer.weight, last_gain if layer is self[-1] else 2**0.5)
            nn.init.zeros_(layer.bias)

    def forward(self, x: Tensor | np.ndarray) -> Tensor:
        scale = 1.0
        if isinstance(x, np.ndarray):
            x, scale = torch.from_numpy(x).to(FAST), 1 / ONE
        for depth, layer in enumerate(self):
            weight = layer.weight * scale if depth == 0 else layer.weight
            x = Relu.apply(x) if depth else x
            x = functional.linear(x, weight.to(FAST), layer.bias.to(FAST))
        return x


class Inputs(NamedTuple):
    """A row of `views` for each position, and one of `cards` and `suits` for each card."""

    views: np.ndarray
    cards: np.ndarray
    suits: np.ndarray  # 4 * the position's row + the card's suit


@uncached
def _unpack(words, rows):
    for card in range(len(words)):
        for word in range(rows.shape[1] // BLOCK):
            spread(rows[card], BLOCK * word, words[card, word])


class CardNet(nn.Module):
    """A trunk reads the view and embeds each suit; one small head then judges every card."""

    def __init__(self, features: Sequence[str], widths: Sequence[int], outputs: int) -> None:
        super().__init__()
        self.features = list(features)
        self.reads = sum(1 << FEATURES.index(name) for name in features)
        self.view_size = sum(size for bit, size in VIEW_SIZES.items() if self.reads & bit)
        self.trunk = Stack(self.view_size, *widths, 4 * BLOCK)
        self.card = Stack(BLOCK * (1 + ("context" in features)), BLOCK)
        self.head = Stack(BLOCK, BLOCK, outputs, last_gain=0.05)

    def inputs(self, views: np.ndarray, words: np.ndarray, suits: np.ndarray) -> Inputs:
        """Padded with rows of nothing, because PyTorch compiles a kernel for each new shape."""
        padding = -len(words) % 1024
        cards = np.zeros((len(words) + padding, self.card[0].in_features), np.uint8)
        _unpack(words, cards)
        views = np.pad(views, ((0, -len(views) % 512), (0, 0)))
        return Inputs(views, cards, np.pad(suits, (0, padding)))

    def forward(self, inputs: Inputs) -> Tensor:
        suits = self.trunk(inputs.views).view(-1, BLOCK)
        own_suit = functional.embedding(torch.from_numpy(inputs.suits), suits)
        return self.head(Relu.apply(own_suit + self.card(inputs.cards)))


def floats(net: nn.Module) -> Floats:
    """The weights as arrays, which share their memory."""
    layers = (module for module in net.modules() if isinstance(module, nn.Linear))
    return [Layer(layer.weight.detach().numpy(), layer.bias.detach().numpy()) for layer in layers]


def grow(layers: Floats, into: nn.Module) -> None:
    """Load a network that may have had fewer inputs or units. Its outputs stay as they were."""
    for own, given in zip(floats(into), layers, strict=True):
        for new, padded in zip(own, given, strict=True):
            old = padded[: len(new)]
            new[: len(old)] = 0
            new[tuple(map(slice, old.shape))] = old


def save(state: dict, path: Path) -> None:
    """A checkpoint is whole or absent."""
    draft = path.with_suffix(".tmp")
    torch.save(state, draft)
    draft.replace(path)


class Muon(torch.optim.Optimizer):
    """Momentum, made near orthogonal by Newton-Schulz steps (Jordan and others, 2024).

    PyTorch's own works in bfloat16 on any CPU, which makes training four times slower on some.
    """

    def __init__(self, matrices: list[nn.Parameter]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            x = matrix.grad.lerp(momentum.lerp_(matrix.grad, 0.1), 0.9)
            is_tall = x.shape[0] > x.shape[1]
            x = ((x.T if is_tall else x) / (x.norm() + 1e-7)).to(FAST)
            for _ in range(4):
                gram = x @ x.T
                x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
            matrix.mul_(1 - 0.02 * group["lr"])
            # Scaled so that the same rates suit it and Adam.
            matrix.sub_(x.T if is_tall else x, alpha=0.2 * group["lr"] * max(matrix.shape) ** 0.5)


class Optimiser:
    """Muon for the wide matrices, and Adam for the rest."""

    def __init__(self, net: nn.Module) -> None:
        wide = [p for p in net.parameters() if p.ndim == 2 and min(p.shape) >= 64]
        rest = [p for p in net.parameters() if p.ndim < 2 or min(p.shape) < 64]
        self.parts = [Muon(wide), torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)]

    def step(self, rate: float) -> None:
        for part in self.parts:
            part.param_groups[0]["lr"] = rate
            part.step()
            part.zero_grad()

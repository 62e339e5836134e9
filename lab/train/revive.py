"""Turn a shipped 8-bit network back into one that can learn."""

import numpy as np
import torch

from fairhearts.kernel.bits import ONE
from fairhearts.kernel.dense import BLOCK
from fairhearts.kernel.net import Net
from lab.train.nets import CardNet

# Rounding hid each hidden unit's scale. Any scale gives the same outputs, but the optimiser's
# steps suit weights of about these sizes.
TRUNK_WEIGHT, HEAD_WEIGHT = 0.08, 0.2


def _unpack(net: Net, layer: int) -> tuple[np.ndarray, np.ndarray]:
    inputs, outputs, weights_at, scales_at = net.layers[layer]
    packed = net.weights[weights_at : weights_at + inputs * outputs]
    whole = packed.reshape(outputs // BLOCK, inputs // 4, BLOCK, 4).transpose(0, 2, 1, 3)
    units = slice(scales_at, scales_at + outputs)
    return whole.reshape(outputs, inputs) * net.scales[units, None], net.biases[units]


@torch.no_grad()
def revive(net: Net, into: CardNet) -> None:
    """The inverse of `export.quantise`, but for what its rounding lost."""

    def fill(layer: torch.nn.Linear, weights: np.ndarray, bias: np.ndarray, after) -> None:
        size = layer.out_features
        layer.weight[:] = torch.from_numpy((weights * np.reshape(after, (-1, 1)))[:size])
        layer.bias[:] = torch.from_numpy((bias * after)[:size])

    def hidden(layer: torch.nn.Linear, place: int, before) -> np.ndarray:
        weights, bias = _unpack(net, place)
        weights = weights / before
        typical = TRUNK_WEIGHT if place < 3 else HEAD_WEIGHT
        after = typical / (np.sqrt((weights**2).mean(1)) + 1e-9)
        fill(layer, weights, bias - 0.5, after)
        return after

    before = 1 / ONE
    for place in range(3):
        before = hidden(into.trunk[place], place, before)
    joined = hidden(into.card[0], 4, 1 / ONE)
    weights, bias = _unpack(net, 3)
    fill(into.trunk[3], weights / before, bias, np.tile(joined, 4))
    before = hidden(into.head[0], 5, joined)
    weights, bias = _unpack(net, 6)
    fill(into.head[1], weights / before, bias, 1.0)

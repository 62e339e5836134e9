import hashlib
import os
import platform
import subprocess
import sys

import numpy as np
import pytest

from fairhearts.kernel import net
from fairhearts.kernel.dense import BLOCK, MOST


def check_a_layer_against_numpy():
    rng = np.random.default_rng(0)
    weights = rng.integers(-MOST, MOST + 1, (2 * BLOCK, 448)).astype(np.int8)
    x = rng.integers(0, MOST + 1, (8, 448)).astype(np.uint8)
    x[0], weights[0], weights[1] = MOST, MOST, -MOST  # where an instruction might saturate
    scales, biases = rng.random((2, 2 * BLOCK), np.float32) * np.float32([[1e-3], [9]])
    packed = weights.reshape(2, BLOCK, -1, 4).transpose(0, 2, 1, 3).ravel()
    layer = net.Net(packed, scales, biases, np.array([[448, 2 * BLOCK, 0, 0]]))
    expected = (x.astype(np.int64) @ weights.T).astype(np.float32) * scales + biases
    for wanted in (expected, expected.clip(0, MOST).astype(np.uint8)):
        found = np.zeros_like(wanted)
        net.dense(layer, 0, x.ravel(), len(x), found.ravel())
        assert (found == wanted).all()


def test_a_layer_gives_numpys_result_to_the_last_bit():
    check_a_layer_against_numpy()


@pytest.mark.parametrize("features", ["", "+avx2"] if platform.machine() == "x86_64" else [""])
def test_so_it_does_with_an_older_cpus_instructions(features, tmp_path):
    older = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": features}
    environment = {**os.environ, **older, "NUMBA_CACHE_DIR": str(tmp_path)}
    subprocess.run([sys.executable, __file__], env=environment, check=True)


def test_softmax_is_close_to_the_true_one():
    logits = np.array([3.0, -2.5, 0.0, -14.0, -1e3])
    expected = np.exp(logits) / np.exp(logits).sum()
    net.softmax(logits)
    assert logits == pytest.approx(expected, rel=0.02, abs=1e-20)


@pytest.mark.parametrize("name", ["policy", "belief"])
def test_a_network_is_named_by_its_hash(name):
    digest = hashlib.sha256(b"".join(array.tobytes() for array in net.shipped(name))).hexdigest()
    assert (net.WEIGHTS / f"{name}-{digest[:12]}.npz").exists()


if __name__ == "__main__":
    check_a_layer_against_numpy()

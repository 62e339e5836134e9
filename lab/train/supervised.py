"""The loop that teaches a network from an archive of deals."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch

from lab.train.examples import Archive, Examples
from lab.train.nets import Optimiser, save

RATE = 2e-3
EPOCHS = 4

# Does the backward pass for some of the examples, and returns the loss.
Lesson = Callable[[Examples, np.ndarray], float]


def teach(
    model: torch.nn.Module,
    lesson: Lesson,
    choose: Callable[[Examples, np.random.Generator], list[np.ndarray]],
    archive: Archive,
    chunks: int,
    checkpoint: Path,
) -> None:
    """`choose` splits a chunk into steps. It carries on from the checkpoint, if there is one."""
    done, losses, optimiser = 0, [], Optimiser(model)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        done = saved["done"]
    while done < EPOCHS * chunks:
        rng = np.random.default_rng([3, done])
        examples = archive.examples(done % chunks, rng)
        for rows in choose(examples, rng):
            losses.append(lesson(examples, rows))
            optimiser.step(RATE * (1 - done / (EPOCHS * chunks)))
        done += 1
        if done % 32 == 0 or done == EPOCHS * chunks:
            save({"done": done, "model": model.state_dict()}, checkpoint)
            print(f"{done} chunks, {time.process_time():.0f} s: {np.mean(losses):.4f}", flush=True)
            losses.clear()

"""Train networks and write them out. Run it again to carry on after an interruption."""

import argparse
from dataclasses import replace
from pathlib import Path

import torch

from fairhearts.kernel import net
from lab.train import belief, export, habits, policy, strangers
from lab.train.examples import Archive
from lab.train.nets import floats

NETWORKS = tuple(
    f"{family}-{job}" for family in policy.PLANS for job in ("policy", "habits", "belief")
)


def train_policy(family: str, options: argparse.Namespace) -> Path:
    name, weights = f"{family}-policy", options.run / "weights"
    start = export.dequantise(net.load(strangers.FIRST_POLICY_FILE))
    if options.from_shipped:
        start = export.kept(strangers.KEPT / "floats" / f"{name}.npz")
    plan = replace(policy.PLANS[family], deals=options.deals or policy.PLANS[family].deals)
    trainer = policy.Trainer(plan, options.run / f"{name}.pt", start)
    export.keep(floats(trainer.train()), weights / "floats" / f"{name}.npz")
    return export.write(trainer.rounded(), name, weights)


def train_reader(family: str, job: str, options: argparse.Namespace) -> Path:
    """It learns from the deals of this run's policy, or else of the shipped one."""
    name, weights = f"{family}-policy", options.run / "weights"
    trained = net.load(next(weights.glob(f"{name}-*.npz"), net.shipped_path(name)))
    archive = Archive(family, trained, options.run / f"{family}-deals")
    train = {"belief": belief.train, "habits": habits.train}[job]
    return train(archive, options.chunks, options.run / f"{family}-{job}.pt", weights)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m lab.train", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=NETWORKS, default=NETWORKS)
    parser.add_argument("--run", type=Path, default=Path("lab/runs"), help="for all that it writes")
    parser.add_argument("--deals", type=int, help="for a policy")
    parser.add_argument("--chunks", type=int, default=128, help="of 2,048 deals, for the others")
    parser.add_argument("--from-shipped", action="store_true", help="go on training the policy")
    options = parser.parse_args()
    options.run.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for name in options.only:
        family, job = name.split("-")
        print(
            train_policy(family, options) if job == "policy" else train_reader(family, job, options)
        )


if __name__ == "__main__":
    main()

"""`fairhearts verify`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fairhearts.cli.exits import fail

if TYPE_CHECKING:
    from fairhearts.table.audit import Reveal, RevealedDeal

MAX_BYTES = 2_000_000


def verify(
    source: Annotated[
        str,
        typer.Argument(
            metavar="LINK_OR_FILE",
            help="A table's link, or finished deals as JSON: a file, or - for standard input.",
        ),
    ],
    commitment: Annotated[
        str | None, typer.Option(help="A commitment that you noted before a deal.")
    ] = None,
    cut: Annotated[str | None, typer.Option(help="The cut that you sent for that deal.")] = None,
) -> None:
    """Check that finished deals were shuffled as the server had committed."""
    from fairhearts.bots.external.live import TableError
    from fairhearts.table.audit import fault

    try:
        is_link = "://" in source or ("/t/" in source and not Path(source).exists())
        deals = _checked(_from_table(source) if is_link else _from_file(source))
        faults = [fault(deal) for deal in deals]
    except OSError as error:
        fail(f"Cannot read {source}: {error.strerror}.")
    except (ValueError, TableError) as error:
        fail(f"{source}: {error}")

    for deal, found in zip(deals, faults, strict=True):
        verdict = f"FAILED, {found}" if found else "the hands follow from the commitment and cuts"
        seats = f" Seats: {_seats(deal.shuffle)}." if deal.shuffle else ""
        typer.echo(f"Deal {deal.number}: {verdict}.{seats}")
    reveals = [deal.shuffle for deal in deals if deal.shuffle]
    if commitment is not None:
        reveals = [r for r in reveals if r.commitment.lower() == commitment.strip().lower()]
        if not reveals:
            fail("No finished deal used that commitment.")
    if cut is not None and not any(cut.strip() in reveal.cuts for reveal in reveals):
        fail("That cut was not used.")
    if any(faults):
        raise typer.Exit(1)


def _seats(reveal: Reveal) -> str:
    """Who the server says sat where, for the reader to hold against what they saw."""
    return ", ".join(
        "bot" if seat in reveal.bots else "person (cut)" if cut else "person (no cut)"
        for seat, cut in enumerate(reveal.cuts)
    )


def _from_table(link: str) -> Any:
    from fairhearts.bots.external.live import LiveSeat

    return LiveSeat(link).finished_deals()


def _from_file(name: str) -> Any:
    from pydantic_core import from_json

    from fairhearts.records.decoding import decode

    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as stream:
        text = decode(stream.read(MAX_BYTES + 1), MAX_BYTES)
    try:
        found = from_json(text)
    except ValueError as error:
        raise ValueError(f"This is not JSON: {error}.") from None
    return found.get("last_deal", found) if isinstance(found, dict) else found


def _checked(found: Any) -> list[RevealedDeal]:
    from pydantic import TypeAdapter, ValidationError

    from fairhearts.table.audit import RevealedDeal

    if not found:
        raise ValueError("There is no finished deal to check.")
    try:
        return TypeAdapter(list[RevealedDeal]).validate_python(
            found if isinstance(found, list) else [found]
        )
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"][1:])) or "each deal"
        raise ValueError(f"This is not a finished deal. {place}: {first['msg']}.") from None

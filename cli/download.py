"""`cupcast download`: the only command that uses the network."""

from pathlib import Path
from typing import Annotated

import typer

from ..data.errors import note
from .render import progress

NAME_HELP = (
    "internationals (the default) or womens-internationals; a league such as premier-league or nl.1, "
    "from openfootball; or a football-data.co.uk code such as E0."
)


def download(
    name: Annotated[str, typer.Argument(metavar="[NAME]", help=NAME_HELP)] = "internationals",
    seasons: Annotated[
        list[str] | None, typer.Argument(metavar="[SEASON]...", help="A league's seasons, such as 2024-25.")
    ] = None,
    cache: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Another folder to keep downloads in.")
    ] = None,
    mirror: Annotated[
        str | None, typer.Option(metavar="URL", help="Another address that holds the same files.")
    ] = None,
) -> None:
    """Download public results, and print where each match file is.

    A download that fails or is cut leaves the old copy whole.

    Examples:
      cupcast download internationals --cache data
      cupcast download premier-league 2024-25
      cupcast download D1 2023-24 2024-25
      cupcast simulate euro-2024 --matches "$(cupcast download)"
    """
    from ..data.downloads import fetch, find_dataset

    dataset = find_dataset(name, seasons or [])
    note(f"Source: {dataset.credit}. Licence: {dataset.licence}.")
    with progress(f"Downloading {dataset.name}") as report:
        paths = fetch(dataset, cache, mirror, report)
    for path in paths:
        if path.name in ("goalscorers.csv", "shootouts.csv"):
            note(f"Saved {path.name} beside the results, where it is found by itself.")
        else:
            print(path)

"""The public result files, and fetching them into a cache."""

import re
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pooch

from .columns import MATCH_ROLES
from .dates import dates
from .errors import InputError, argument, suggest
from .files import check_size, local_path
from .spec import DEFAULTS
from .tables import read_table

TIMEOUT_SECONDS = 30
PAUSES_SECONDS = (1.0, 3.0)  # before each further try, when a server is busy

Report = Callable[[int, int], None]  # bytes so far, and in all

_BUSY = (429, 500, 502, 503, 504)
_GITHUB = "https://raw.githubusercontent.com"
_INTERNATIONALS = {  # the repository and its licence
    "internationals": ("martj42/international_results", "CC0"),
    "womens-internationals": ("martj42/womens-international-results", "none stated"),
}
_OPENFOOTBALL_CODES = {
    "premier-league": "en.1",
    "championship": "en.2",
    "la-liga": "es.1",
    "serie-a": "it.1",
    "bundesliga": "de.1",
    "ligue-1": "fr.1",
    "scottish-premiership": "sco.1",
    "champions-league": "uefa.cl",
}


@dataclass(frozen=True)
class RemoteFile:
    """A file on a server, and what shows that a reply is that file."""

    name: str
    path: str
    column: str  # one that it must have
    season: int | None = None  # the year in which its matches begin
    division: str | None = None


@dataclass(frozen=True)
class Dataset:
    name: str
    credit: str
    licence: str
    address: str
    files: list[RemoteFile]


def find_dataset(name: str, seasons: Sequence[str]) -> Dataset:
    """The data set of that name, or those seasons of the league with that name or code."""
    name = name.lower()
    if name in _INTERNATIONALS:
        if seasons:
            raise InputError("The internationals come as one set. Leave the seasons out.")
        return _internationals(name)
    code = _OPENFOOTBALL_CODES.get(name, name)
    if re.fullmatch(r"[a-z]{2,4}\.(\d|cl)", code):
        return _openfootball(code, _first_years(name, seasons))
    if re.fullmatch(r"[a-z]{1,2}[0-9]|ec", code):
        return _football_data(code.upper(), _first_years(code.upper(), seasons))
    raise InputError(
        f"{name!r} is not a data set. {suggest(name, [*_INTERNATIONALS, *_OPENFOOTBALL_CODES])} "
        "A league may also be given by openfootball's code, such as nl.1, or by football-data.co.uk's, "
        "such as E0."
    )


def _internationals(name: str) -> Dataset:
    repository, licence = _INTERNATIONALS[name]
    columns = {"results.csv": "goals1", "goalscorers.csv": "minute", "shootouts.csv": "winner"}
    files = [RemoteFile(file, file, column) for file, column in columns.items()]
    credit = f"Mart Jürisoo, github.com/{repository}"
    return Dataset(name, credit, licence, f"{_GITHUB}/{repository}/master", files)


def _openfootball(code: str, years: list[int]) -> Dataset:
    files = [RemoteFile(f"{code}_{_season(y)}.json", f"{_season(y)}/{code}.json", "date", y) for y in years]
    repository = "openfootball/football.json"
    return Dataset("openfootball", f"github.com/{repository}", "CC0", f"{_GITHUB}/{repository}/master", files)


def _football_data(code: str, years: list[int]) -> Dataset:
    return Dataset(
        "football-data",
        "football-data.co.uk",
        "its terms are reported to allow private use only, and few automated downloads. Read them before you "
        "publish, or take openfootball's results (CC0), as in `cupcast download premier-league 2024-25`",
        "https://football-data.co.uk/mmz4281",  # its www host is often busy, and redirects here
        [
            RemoteFile(
                f"{code}_{_season(y)}.csv", f"{y % 100:02}{(y + 1) % 100:02}/{code}.csv", "goals1", y, code
            )
            for y in years
        ],
    )


def _season(year: int) -> str:
    return f"{year}-{(year + 1) % 100:02}"


def _first_years(league: str, seasons: Sequence[str]) -> list[int]:
    if not seasons:
        raise InputError(f"Name the seasons too, as in `cupcast download {league} 2023-24 2024-25`.")
    years = []
    for season in seasons:
        found = re.fullmatch(r"(199[3-9]|20[0-8][0-9])[-/](?:19|20)?([0-9]{2})", season)
        if not found or (int(found[1]) + 1) % 100 != int(found[2]):
            raise InputError(f"{season!r} is not a season. Write it as 2024-25, from 1993-94 on.")
        years.append(int(found[1]))
    return list(dict.fromkeys(years))


def fetch(dataset: Dataset, cache: Path | None, mirror: str | None, report: Report) -> list[Path]:
    """Get a fresh copy of every file. The old ones are replaced only once all the new ones are whole."""
    folder = local_path(cache or pooch.os_cache("cupcast")) / dataset.name
    address = (mirror or dataset.address).rstrip("/")
    if not address.startswith(("https://", "http://")):
        raise InputError(f"The mirror {address!r} should begin with https:// or http://.")
    pooch.get_logger().setLevel("WARNING")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".download-") as staging:
            for file in dataset.files:
                url, fresh = f"{address}/{file.path}", Path(staging, file.name)
                length = _get(url, fresh, report)
                if fault := _fault_in_content(fresh, file) or _fault_in_length(
                    fresh, folder / file.name, length
                ):
                    raise InputError(f"{url} {fault}. Any old copy is untouched.")
            return [Path(staging, file.name).replace(folder / file.name) for file in dataset.files]
    except OSError as error:
        raise InputError(
            f"{folder} cannot be written: {error.strerror}. Choose another with {argument('cache')}."
        ) from None


@dataclass
class _Meter:
    """What pooch takes for a progress bar. It also stops a download at the limit on file size."""

    url: str
    report: Report
    total: int = 0
    done: int = 0

    def update(self, count: int) -> None:
        self.done += count
        check_size(max(self.done, self.total), self.url)
        self.report(self.done, max(self.done, self.total))

    def reset(self) -> None:
        self.done = 0

    def close(self) -> None:
        pass


def _get(url: str, path: Path, report: Report, pauses: Sequence[float] | None = None) -> int:
    """Save the reply, and give the length that the server announced, or 0."""
    pauses = PAUSES_SECONDS if pauses is None else pauses
    meter: Any = _Meter(url, report)
    downloader: Any = pooch.HTTPDownloader(progressbar=meter, timeout=TIMEOUT_SECONDS, chunk_size=1 << 16)
    try:
        pooch.retrieve(url, None, path.name, path.parent, downloader=downloader)
    except InputError:
        raise
    except (OSError, ValueError) as error:  # requests raises the first, and a malformed header the second
        response = getattr(error, "response", None)
        if response is None:
            reason = (
                "the connection failed or was cut" if isinstance(error, OSError) else "the reply is malformed"
            )
        elif response.status_code in _BUSY and pauses:
            time.sleep(pauses[0])
            return _get(url, path, report, pauses[1:])
        else:
            reason = f"the server said {response.status_code}"
        raise InputError(f"{url} was not downloaded: {reason}. Any old copy is untouched.") from error
    return meter.total


def _fault_in_content(path: Path, file: RemoteFile) -> str | None:
    """A server may answer for a missing file with an error page, or with a file of a similar name."""
    try:
        cells = read_table(path, MATCH_ROLES, DEFAULTS).cells
        if cells.empty or not {"team1", "date", file.column} <= {*cells}:
            return "is not a whole table of the kind that was asked for"
        days = dates(cells, "date", None, "day_first")
    except InputError:
        return "is not a whole table of matches"
    divisions = {str(name).strip() for name in cells["div"].dropna()} if "div" in cells else {"none"}
    if file.division and divisions != {file.division}:
        return (
            f"gave the league {', '.join(sorted(divisions))}, not {file.division}: that season may not exist"
        )
    july = np.datetime64(f"{file.season or 1970}-07-01")
    in_season = (days >= july) & (days < july + np.timedelta64(365, "D"))
    if file.season and in_season.mean() < 0.5:
        return f"holds another season than {_season(file.season)}"
    return None


def _fault_in_length(path: Path, old: Path, announced: int) -> str | None:
    """A cut that the connection did not give away."""
    content = path.read_bytes()
    if path.suffix == ".json":
        return None  # which would not have parsed
    header, *_, last = content.split(b"\n")
    ends_well = not last or (announced > 0 and last.count(b",") >= header.count(b","))
    if not ends_well:
        return "is not a whole table: it was cut short"
    if old.is_file() and old.stat().st_size > len(content) and old.read_bytes().startswith(content):
        return f"seems cut short, as it is only the start of {old}. To take it all the same, delete that file"
    return None

"""A forecast's tables in the shapes that the page's templates loop over."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from ...render.layout import LEAGUE_RECORD, RESULTS, Row, grouped, main_stakes, spread
from ..presentation import Presentation
from .groups import Part, group_parts

FAVOURITES = 4
OPPONENTS_SHOWN = 3
LEAST_TREND = 0.005  # a chance that never came higher would be a flat line
LATER_MATCHES = 200  # listed at most, which keeps a long season's page small


@dataclass(frozen=True)
class Trend:
    path: str  # in a square of side 100, from the height of its first point on
    first_day: pd.Timestamp
    last_day: pd.Timestamp
    first: float
    last: float


@dataclass(frozen=True, eq=False)
class Content:
    shown: Presentation
    embed: str | None
    days: bool

    @property
    def sections(self) -> list[str]:
        if self.embed:
            return ["groups" if self.embed in ("standings", "positions") else self.embed]
        has_content = {
            "survival": True,
            "matches": self.matches,
            "groups": self.group_parts,
            "bracket": self.shown.ties,
            "days": self.trends,
            "team": True,
            "results": self.results,
            "method": True,
        }
        return [section for section, content in has_content.items() if content]

    @cached_property
    def slugs(self) -> dict[str, str]:
        """Each team's part of an address, which is the same in every language and on every day."""
        slugs: dict[str, str] = {}
        for team in sorted(self.shown.names):
            slug = "-".join(re.findall(r"[^\W_]+", unaccented(team))) or "team"
            while slug in slugs.values():
                slug += "_"
            slugs[team] = slug
        return slugs

    @property
    def alphabetical(self) -> list[str]:
        return sorted(self.shown.names, key=lambda team: unaccented(self.shown.names[team]))

    def mark(self, chance: float) -> str:
        """A chance as the page's tables give it."""
        if chance in (0, 1):
            return "✓" if chance else "\N{EN DASH}"
        return self.shown.language.chance(chance, 0)

    @cached_property
    def survival(self) -> list[Row]:
        return self.shown.rows("survival")

    @property
    def favourites(self) -> list[tuple[str, float]]:
        headline = self.shown.forecast.tournament.headline
        chances = [(row["team"], row[headline]) for row in self.survival if row[headline] > 0]
        return sorted(chances, key=lambda pair: -pair[1])[:FAVOURITES]

    @cached_property
    def records(self) -> list[str]:
        """A league's columns that are not chances."""
        columns = LEAGUE_RECORD if self.shown.forecast.matches_played else ["expected_points"]
        return [name for name in columns if name in self.survival[0]]

    @property
    def width_in_words(self) -> int:
        """The rem that the table of chances needs under whole headings. With less, they are abbreviated."""
        headings = [*self.shown.headings.values(), *map(self.shown.language.heading, self.records)]
        words = [max(map(len, re.split("[ -]", heading))) for heading in headings]
        return round(11 + sum(max(3, 0.5 * letters) for letters in words))

    @property
    def width_in_short(self) -> int:
        """And under short ones. With less, it scrolls."""
        columns = len(self.shown.forecast.stages) + len(set(self.records) - {"played"})
        return 18 if columns <= 6 else 7 + 3 * columns

    @property
    def has_champion(self) -> bool:
        return "title" in set(self.shown.forecast.columns["kind"])

    @cached_property
    def group_parts(self) -> list[Part]:
        return group_parts(
            self.shown, standings=self.embed != "positions", positions=self.embed != "standings"
        )

    @cached_property
    def opponents(self) -> dict[tuple[str, str], list[tuple[str, float]]]:
        rows = sorted(self.shown.rows("opponent_shares"), key=lambda row: -row["share"])
        return {
            key: [(row["opponent"], row["share"]) for row in meetings[:OPPONENTS_SHOWN]]
            for key, meetings in grouped(rows, lambda row: (row["team"], row["stage"])).items()
        }

    @cached_property
    def stakes(self) -> dict[tuple[str, str], list[Row]]:
        return grouped(self.shown.rows("stakes"), lambda row: (row["team1"], row["team2"]))

    @cached_property
    def matches(self) -> list[Row]:
        """With `knockout`, and `is_next` and `at_stake` for the meeting that the stakes are of."""
        matches, stakes = [], dict(self.stakes)
        for match in self.shown.rows("matches"):
            rows = stakes.pop((match["team1"], match["team2"]), [])
            at_stake = sorted(main_stakes(rows), key=lambda row: row["team"] == row["team2"])
            matches.append(
                match | {"knockout": match["draw"] == 0, "is_next": bool(rows), "at_stake": at_stake}
            )
        return matches

    @cached_property
    def next_matches(self) -> list[Row]:
        return [match for match in self.matches if match["is_next"]]

    @cached_property
    def later_matches(self) -> list[Row]:
        return [match for match in self.matches if not match["is_next"]][:LATER_MATCHES]

    def pick_id(self, match: Row, result: str) -> str:
        first, second = self.slugs[match["team1"]], self.slugs[match["team2"]]
        ending = {"win1": "first-wins", "draw": "draw", "win2": "second-wins"}[result]
        return f"if-{first}-v-{second}-{ending}"

    @property
    def picks(self) -> dict[str, Row]:
        """Each result that a reader can pick, by its part of an address."""
        return {
            self.pick_id(match, result): self.pick(match["team1"], match["team2"], result)
            for match in self.next_matches
            for result in (("win1", "win2") if match["knockout"] else RESULTS)
        }

    def pick(self, team1: str, team2: str, result: str) -> Row:
        """The rows that change, the two sides and then the most moved first, with their changed cells."""
        stages = self.shown.forecast.stages
        numbers = {row["team"]: number for number, row in enumerate(self.survival)}
        sides = [numbers[team1], numbers[team2]]
        rows: dict[int, list[tuple[int, str, str, str]]] = {side: [] for side in sides}
        for stake in sorted(
            self.stakes[team1, team2], key=lambda row: -spread([row["chance"], row[f"if_{result}"]])
        ):
            before, after = stake["chance"], stake[f"if_{result}"]
            if self.mark(after) != self.mark(before):
                cell = stages.index(stake["stage"]), share(after), self.mark(after), difference(before, after)
                rows.setdefault(numbers[stake["team"]], []).append(cell)
        title = self.shown.language.say("picked", result=self.shown.result(team1, team2, result))
        return {"title": title, "order": list(rows), "rows": rows}

    @cached_property
    def results(self) -> list[Row]:
        """The latest first, each with its `score` and a `remark`."""
        return [row | self.shown.score(row) for row in self.shown.rows("results")[::-1]]

    @cached_property
    def trends(self) -> dict[str, Trend]:
        """The headline outcome by day and on one scale, the teams that came closest first."""
        forecast = self.shown.forecast
        if not self.days or len(forecast.daily) < 2:
            return {}
        lines = forecast.for_people("days").pivot(
            index="date", columns="team", values=forecast.tournament.headline
        )
        days = pd.DatetimeIndex(lines.index)
        across, top = 100 * (days - days[0]).days / ((days[-1] - days[0]).days + 1), lines.max().max() or 1
        trends, lines = {}, lines.loc[:, lines.max() >= LEAST_TREND]
        for team in (lines.max() + lines.iloc[-1]).sort_values(ascending=False, kind="stable").index:
            heights = 100 - 100 * lines[team].to_numpy() / top
            steps = [f"H{x:.3g}V{y:.0f}" for x, y in zip(across[1:], heights[1:], strict=True)]
            path = f"{heights[0]:.0f}{''.join(steps)}H100"
            trends[team] = Trend(path, days[0], days[-1], lines[team].iloc[0], lines[team].iloc[-1])
        return trends


def unaccented(name: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))


def share(chance: float) -> str:
    """As short as a shade and a sort order allow."""
    return f"{chance:.4g}".removeprefix("0") or "0" if chance == chance else "0"


def difference(before: float, after: float) -> str:
    """Between the two whole percentages that the reader sees."""
    points = round(100 * after) - round(100 * before) if after == after else 0
    return f"{points:+d}".replace("-", "\N{MINUS SIGN}") if points else ""

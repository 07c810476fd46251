"""Tables of teams: their chances, the change in those, their places and their standings."""

from collections.abc import Mapping, Sequence
from math import ceil

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from ....core.arrays import Floats
from ..language import ENGLISH, Language
from ..layout import LEAGUE_RECORD, STANDINGS, grouped, place_text, sentence, split_groups, stage_columns
from ..palette import GREYED, MUTED
from .heat import FACT, ROW, draw_cells, draw_facts, draw_headings, draw_names, names_width, two_lines
from .style import label, sheet, styled, text_width

HEAD = 0.42
GUTTER = 0.4
ROWS_IN_A_COLUMN = 36


@styled
def survival(
    table: pd.DataFrame,
    *,
    title: str = "",
    note: str = "",
    headings: Mapping[str, str] | None = None,
    language: Language = ENGLISH,
) -> Figure:
    """From `team`, perhaps `group`, and a column of chances for each stage. Rows keep their order."""
    stages = stage_columns(table)
    chances = table[stages].to_numpy(float)
    subtitle = sentence(language.say("survival_stages" if "final" in stages else "survival_outcomes"))
    words = title or language.say("survival_title"), subtitle, note
    table = table.rename(columns=dict(headings or {}))
    return team_table(table, chances, [list(map(language.chance, row)) for row in chances], words, language)


@styled
def change(
    table: pd.DataFrame, *, title: str = "", subtitle: str = "", note: str = "", language: Language = ENGLISH
) -> Figure:
    """From `team`, perhaps `group`, and a column of differences between chances for each stage."""
    differences = table[stage_columns(table)].to_numpy(float)
    texts = [[language.number(value, "change") for value in row] for row in differences]
    shares = 0.4 * differences / (np.abs(differences).max() or 1)
    words = title or language.say("days_title"), subtitle or language.say("change_lead"), note
    return team_table(table, shares, texts, words, language)


def team_table(
    table: pd.DataFrame,
    shares: Floats,
    texts: Sequence[Sequence[str]],
    words: tuple[str, str, str],
    language: Language,
) -> Figure:
    """A row a team and a shaded cell a stage, in two blocks if there are many teams."""
    stages = stage_columns(table)
    headings = [two_lines(label(language.heading(str(name)), 30)) for name in stages]
    cell = max(0.62, *(text_width(line, 8) + 0.08 for text in headings for line in text.split("\n")))
    facts = team_facts(table, language)
    names = names_width(table["team"])
    left = names + FACT * len(facts)
    across = 1 if len(table) <= ROWS_IN_A_COLUMN else 2
    left = max(left, 5 / across - cell * len(stages))
    rows, width = ceil(len(table) / across), left + cell * len(stages) + GUTTER
    figure, axes = sheet(across * width - GUTTER, HEAD + rows * ROW, *words)
    for block in range(across):
        part, x = slice(block * rows, (block + 1) * rows), block * width
        draw_names(axes, x, HEAD, [label(team) for team in table["team"].iloc[part]])
        draw_facts(
            axes, x + left - FACT * len(facts), HEAD, {name: cells[part] for name, cells in facts.items()}
        )
        draw_headings(axes, x + left, HEAD, cell, headings)
        draw_cells(axes, (x + left, HEAD), (cell, ROW), shares[part], texts[part])
    return figure


def team_facts(table: pd.DataFrame, language: Language) -> dict[str, list[str]]:
    """The columns beside the names: the group, or a league's matches and points."""
    facts = {}
    if "group" in table and table["group"].nunique() > 1:
        facts[language.abbreviation("group")] = [label(group, 5) for group in table["group"].fillna("")]
    for name in LEAGUE_RECORD:
        if name in table:
            facts[two_lines(language.abbreviation(name))] = [language.number(x, 0) for x in table[name]]
    return facts


@styled
def group_positions(
    table: pd.DataFrame, *, title: str = "", note: str = "", language: Language = ENGLISH
) -> Figure:
    """From `group`, `team` and `position_1`, `position_2` and so on."""
    groups = split_groups(table)
    crowded = any(group.crowded for group in groups)
    teams, places = np.max([group.chances.shape for group in groups], axis=0)
    cell, names = 0.32 if crowded else 0.5, names_width(table["team"])
    width, height = names + places * cell + GUTTER, (teams + 2) * ROW
    across = min(max(1, int(13 // width)), ceil(len(groups) ** 0.5))
    subtitle = sentence(language.say("positions_table")) + (
        f". {language.say('in_per_cent')}" if crowded else ""
    )
    whole = max(across * width - GUTTER, 4.5), ceil(len(groups) / across) * height - ROW / 2
    figure, axes = sheet(*whole, title or language.say("positions_title"), subtitle, note)
    for number, group in enumerate(groups):
        x, top = number % across * width, number // across * height + 1.3 * ROW
        axes.text(x, top - 0.05, label(group.name and language.group(group.name)), weight="bold", va="bottom")
        draw_names(axes, x, top, [label(team) for team in group.teams])
        headings = map(str if crowded else language.ordinal, range(1, group.chances.shape[1] + 1))
        draw_headings(axes, x + names, top, cell, list(headings))
        texts = [
            [language.bare_chance(c) if crowded else language.chance(c, 0) for c in row]
            for row in group.chances
        ]
        draw_cells(axes, (x + names, top), (cell, ROW), group.chances, texts, 7.5 if crowded else 8.5)
    return figure


@styled
def standings(
    table: pd.DataFrame, *, title: str = "", note: str = "", language: Language = ENGLISH
) -> Figure:
    """From the table of `standings`. A `status` marks who is through or out."""
    groups = grouped(table.to_dict("records"), lambda row: (row["stage"], row["group"]))
    names = names_width(table["team"])
    width = FACT + names + FACT * len(STANDINGS) + GUTTER
    across = min(max(1, int(14 // width)), ceil(len(groups) ** 0.5))
    sizes = list(map(len, groups.values()))
    tops = np.cumsum([0, *((max(sizes[at : at + across]) + 2) * ROW for at in range(0, len(sizes), across))])
    subtitle = language.say("standings_marks") if "status" in table and table["status"].any() else ""
    whole = across * width - GUTTER, tops[-1] - ROW / 2
    figure, axes = sheet(*whole, title or language.say("standings_title"), subtitle, note)
    groups_in = table.groupby("stage")["group"].nunique()
    for number, ((stage, group), members) in enumerate(groups.items()):
        x, top = number % across * width, tops[number // across] + 1.3 * ROW
        if len(groups) > 1:
            heading = language.group(group) if groups_in[stage] > 1 else language.heading(stage)
            axes.text(x, top - 0.05, label(heading, 24), weight="bold", va="bottom")
        shares = np.array([[0.08 if row.get("status") == "through" else 0] for row in members])
        draw_cells(axes, (x, top), (width - GUTTER, ROW), shares, [[""]] * len(members))
        draw_names(axes, x + 0.06, top, [place_text(row) for row in members], MUTED)
        for line, row in enumerate(members):
            colour = GREYED if row.get("status") == "out" else None
            draw_names(axes, x + FACT, top + line * ROW, [label(row["team"])], colour)
        facts = {language.abbreviation(name): [str(row[name]) for row in members] for name in STANDINGS}
        draw_facts(axes, x + FACT + names, top, facts, bold=language.abbreviation("points"))
    return figure

import io
import re
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from cupcast.cli.render import Output, Table, as_text
from cupcast.cli.render.terminal import table_lines
from cupcast.cli.render.texts import chance_text, heading, number_text
from tests.cli.render import samples

SURVIVAL = Table("survival", samples.survival(), "World Cup", dict.fromkeys(samples.STAGES, "chance"))


def lines(table, width=80):
    return table_lines(table, width, lambda text, style: text)


def on_a_terminal(monkeypatch, encoding="utf-8", **environment):
    screen = io.TextIOWrapper(io.BytesIO(), encoding)
    screen.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", screen)
    for name, value in ({"TERM": "xterm-256color", "NO_COLOR": "", "COLUMNS": "80"} | environment).items():
        monkeypatch.setenv(name, value) if value else monkeypatch.delenv(name, raising=False)
    return as_text(Output([SURVIVAL]), "table")


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (1e-9, "<0.1%"), (0.00049, "<0.1%"), (0.0006, "0.1%"), (0.99951, ">99.9%"), (1, "100%")],
)
def test_only_the_certain_is_0_or_100(chance, text):
    assert chance_text(chance) == text


def test_numbers_and_headings():
    assert [chance_text(chance, 0) for chance in (0.005, 0.5, 0.996)] == ["<1%", "50%", ">99%"]
    assert [number_text(x, "change") for x in (0.0312, -0.2, -1e-6)] == ["+3.1", "-20.0", "0.0"]
    assert [number_text(x) for x in (1.23456, -2.5e-7, np.nan, np.inf)] == ["1.235", "-2.5e-07", "", "inf"]
    assert number_text(-0.001, 2) == "0.00"
    assert list(map(heading, ["round_of_16", "aic", "win1", "DR Congo"])) == [
        "Round of 16",
        "AIC",
        "Win 1",
        "DR Congo",
    ]
    assert number_text(0.002134) == "0.00213"


def test_the_world_cup_fits_80_columns_a_team_a_line():
    shown = lines(SURVIVAL)
    assert max(map(len, shown)) <= 80
    for line, (team, group, *chances) in zip(
        shown[-48:], SURVIVAL.frame.itertuples(index=False), strict=True
    ):
        assert line.startswith(team)
        assert line.removeprefix(team).split() == [group, *map(chance_text, chances)]


@given(st.integers(1, 30), st.integers(40, 160), st.text("abc 日é", max_size=90))
def test_any_table_fits_with_every_number_whole(count, width, name):
    numbers = 1000.125 + np.arange(2 * count).reshape(2, count) * 997
    frame = pd.DataFrame(numbers).add_prefix("a_long_heading_")
    frame.insert(0, "team", [name, "Spain"])
    shown = lines(Table("wide", frame), width)
    assert max(map(cell_len, shown)) <= width
    assert sorted(map(float, re.findall(r"\d+\.\d+", "\n".join(shown)))) == numbers.ravel().tolist()
    assert all(line.startswith("Spain") for line in shown if f"{numbers[1, -1]}" in line)


def test_missing_values_are_blank_and_sections_stand_apart():
    frame = pd.DataFrame(
        {
            "group": ["A", "A", "B"],
            "date": pd.to_datetime(["2026-06-11", None, "2026-06-12"]),
            "points": pd.array([3, None, 10], "Int64"),
            "tied": [True, None, False],
        }
    )
    rows = [line.split() for line in lines(Table("t", frame, sections="group"))[2:]]
    assert rows == [["A", "2026-06-11", "3", "yes"], ["A"], [], ["B", "2026-06-12", "10", "no"]]


def test_control_characters_are_shown_not_obeyed():
    name = "a\x1b]0;x\x07\x9b\u202eb\r\nc"
    shown = "".join(lines(Table("t", pd.DataFrame({name: [name]}), name, caption=name)))
    assert shown.isprintable()
    assert r"a\x1b]0;x\x07\x9b\u202eb  c" in shown


def test_colour_is_for_terminals_only_and_changes_no_text(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b" not in as_text(Output([SURVIVAL]), "table")
    coloured, plain = on_a_terminal(monkeypatch), on_a_terminal(monkeypatch, NO_COLOR="1")
    assert "\x1b[" in coloured
    assert re.sub("\x1b\\[[0-9;]*m", "", coloured) == plain


def test_a_latin_1_terminal_gets_rules_it_can_show(monkeypatch):
    assert b"-----" in on_a_terminal(monkeypatch, "latin-1").encode("latin-1")

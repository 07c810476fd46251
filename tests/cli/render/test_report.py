import html
import json
import os
import re
import shutil
import subprocess

import pytest

from cupcast.cli.render.report import report_page
from cupcast.tournaments import load_tournament, simulate
from tests.cli.render import samples
from tests.cli.render.samples import AWKWARD
from tests.tournaments.toy_model import ToyModel

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = (
    "--no-first-run --disable-background-networking --disable-component-update --disable-sync --disable-quic"
)
WIDTHS = (360, 1200)

# Uses each page as a reader would. Frames give a phone's width, which a headless window cannot have.
READER = """
onload = () => {
  const seen = {};
  for (const frame of document.querySelectorAll("iframe")) {
    const page = frame.contentDocument, all = (selector) => [...page.querySelectorAll(selector)];
    const texts = (selector) => all(selector).filter((n) => n.offsetParent).map((n) => n.textContent);
    const overflow = (node) => node.scrollWidth - node.clientWidth;
    const sorted = (at) => (all(".sortable button").at(at).click(), texts(".sortable tbody th"));
    const found = (seen[frame.name] = {
      sections: all("section").map((section) => section.id),
      overflow: [page.documentElement, page.querySelector("#chances .scroll")].map(overflow),
      scripts: page.scripts.length,
      first: texts("article h3"),
      ties: all(".tie").length,
      sorts: [sorted(-1), sorted(-1), sorted(0)],
    });
    const chooser = page.querySelector("select");
    chooser.value = "team-3";
    chooser.dispatchEvent(new Event("change"));
    found.chosen = texts("article h3");
    page.querySelector('a[href="#team-1"]').click();
    found.followed = texts("article h3");
  }
  document.body.textContent = JSON.stringify(seen);
};
"""


def pages():
    record, league = {"seed": 7, "model": "</dd><script>"}, {"final": "top_4", "semi_final": "relegation"}
    table = samples.survival(20)[["team", "champion", *league]].rename(columns=league)
    knockout = samples.survival(8)[["team", *samples.STAGES[3:]]]
    summaries = {
        "positions": samples.positions(),
        "course": samples.course(),
        "opponents": samples.opponents(),
    }
    return {
        "cup": report_page(
            "</title><script>", samples.survival(), **summaries, method=["<script>"], record=record
        ),
        "league": report_page("League", table, positions=samples.positions(1, 20), record=record),
        "knockout": report_page("Cup", knockout, course=samples.course(3), record=record),
    }


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    if CHROMIUM is None:
        pytest.skip("needs the browser Chromium")
    folder, frames = tmp_path_factory.mktemp("report"), ""
    for kind, page in pages().items():
        (folder / f"{kind}.html").write_text(page, "utf-8")
        frames += "".join(f'<iframe name="{kind} {w}" src="{kind}.html" width={w}></iframe>' for w in WIDTHS)
    (folder / "reader.html").write_text(f"<body>{frames}<script>{READER}</script>")
    flags = [
        *QUIET.split(),
        "--headless",
        "--disable-gpu",
        "--hide-scrollbars",
        "--allow-file-access-from-files",
    ]
    flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    flags += [f"--user-data-dir={folder / 'profile'}", "--dump-dom", (folder / "reader.html").as_uri()]
    shown = subprocess.run([CHROMIUM, *flags], capture_output=True, encoding="utf-8", timeout=120, check=True)
    return json.loads(html.unescape(re.search("<body>(.*)</body>", shown.stdout)[1]))


@pytest.mark.parametrize("width", WIDTHS)
def test_in_a_browser_each_format_fits_sorts_and_shows_a_teams_path(seen, width):
    for kind, count, ties, sections in [
        ("cup", 48, 32, ["groups", "bracket"]),
        ("league", 20, 0, ["groups"]),
        ("knockout", 8, 8, ["bracket"]),
    ]:
        found, teams = seen[f"{kind} {width}"], samples.teams(count)
        assert found["sections"] == ["chances", *sections, "path", "method"]
        assert (found["overflow"], found["scripts"], found["ties"]) == ([0, 0], 1, ties)
        highest, lowest, by_name = found["sorts"]
        assert (highest, lowest) == (teams, teams[::-1])  # by full values, though many show as <0.1%
        assert by_name.index("a|b") < by_name.index("Bosnia and Herzegovina") < by_name.index("Curaçao")
        assert found["first"] + found["chosen"] + found["followed"] == [AWKWARD[0], AWKWARD[3], AWKWARD[1]]


def test_the_page_needs_nothing_else_and_keeps_names_as_text():
    page = pages()["cup"]
    assert not re.search(r"https?:|src=|url\(|@import|<link", page)
    assert page.count("<script>") == 1
    assert all(html.escape(name) in page for name in AWKWARD)
    assert "<dt>Seed</dt><dd>7</dd>" in page


@pytest.mark.parametrize(
    ("name", "groups", "ties"),
    [
        ("worldcup-2026", 12, 32),
        ("euro-2028", 1, 0),
        ("league-example", 1, 0),
        ("champions-league-example", 1, 23),
    ],
)
def test_each_kind_of_built_in_format_gets_its_sections(name, groups, ties):
    shown = simulate(load_tournament(name), ToyModel(), 200).for_people
    summaries = {"positions": shown("positions"), "course": shown("bracket"), "opponents": shown("opponents")}
    page = report_page(name, shown("survival"), **summaries, record={})
    assert (page.count('class="name"'), page.count('class="tie"')) == (groups, ties)
    assert page.count("<article") == len(shown("survival"))
    assert not re.search(r"\bnan\b|MC error", page)


def test_opponents_are_given_that_the_team_plays_the_round():
    path = re.search('<article id="team-9">.*?</article>', pages()["cup"], re.DOTALL)[0]
    assert re.sub("<.*?>|\n", "", path).count("Team 10 51%, Team 11 25%") == 5  # 32 and 16 in 63

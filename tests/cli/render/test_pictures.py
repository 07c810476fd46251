from itertools import combinations
from xml.etree import ElementTree

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_rgb
from scipy.stats import multivariate_normal

from cupcast.cli.render import Output, Table, emit, pictures
from cupcast.cli.render.layout import lay_out
from cupcast.cli.render.palette import shade
from cupcast.cli.render.pictures.dependence import EDGES, normal_density
from cupcast.cli.render.pictures.heat import MOST_SCORES
from cupcast.cli.render.pictures.lines import NAME_SPACING, spread
from cupcast.cli.render.pictures.style import as_picture
from cupcast.core.families import make_family
from tests.cli.render import samples
from tests.cli.render.samples import AWKWARD

WORDS = {"title": "$x_ & <b>", "note": "A note that is far too long for one line. " * 6}
DRAWINGS = {
    "survival": (lambda: pictures.survival(samples.survival(8), **WORDS), AWKWARD),
    "positions": (lambda: pictures.group_positions(samples.positions(2), **WORDS), AWKWARD),
    "league": (lambda: pictures.group_positions(samples.positions(1, 9), **WORDS), AWKWARD),
    "bracket": (lambda: pictures.bracket(samples.bracket(3), **WORDS), AWKWARD),
    "matches": (lambda: pictures.matches(samples.matches(), **WORDS), AWKWARD),
    "stakes": (lambda: pictures.stakes(samples.stakes(), **WORDS), AWKWARD),
    "standings": (lambda: pictures.standings(samples.standings(), **WORDS), AWKWARD),
    "change": (lambda: pictures.change(samples.survival(8), **WORDS), AWKWARD),
    "days": (lambda: pictures.chances_over_time(samples.days(), **WORDS), AWKWARD[:7]),
    "one day": (lambda: pictures.chances_over_time(samples.days(1), **WORDS), AWKWARD[:7]),
    "grid": (lambda: pictures.score_grid(samples.grid(), *AWKWARD[3:5], **WORDS), AWKWARD[3:5]),
    "coefficients": (lambda: pictures.coefficients(samples.coefficients(), **WORDS), AWKWARD),
    "paths": (lambda: pictures.paths(samples.paths(), 0.1, AWKWARD[3], **WORDS), AWKWARD),
    "smooths": (lambda: pictures.smooths(samples.smooths(), **WORDS), AWKWARD[3:6]),
    "calibration": (lambda: pictures.calibration(samples.calibration(), **WORDS), AWKWARD[3:6]),
}


def texts(figure):
    return [text.get_text() for text in figure.axes[0].texts]


@pytest.mark.parametrize("name", DRAWINGS)
def test_names_stay_text_and_on_the_page(name):
    draw, names = DRAWINGS[name]
    with mpl.rc_context({"text.usetex": True}):  # a user's own setting, which would run names through TeX
        figure = draw()
        svg = ElementTree.fromstring(as_picture(figure, ".svg", {}))
    written = "\n".join(node.text or "" for node in svg.findall(".//{*}text"))
    assert [text for text in [*names, WORDS["title"]] if text not in written] == []
    drawn, (width, height) = figure.get_tightbbox(), figure.get_size_inches()
    assert 0 <= drawn.x0 < drawn.x1 <= width
    assert 0 <= drawn.y0 < drawn.y1 <= height


@pytest.mark.parametrize(
    ("extension", "start"), [(".png", b"\x89PNG"), (".svg", b"<?xml"), (".pdf", b"%PDF")]
)
def test_a_file_holds_the_record_and_is_the_same_each_time(extension, start, tmp_path):
    table = samples.survival(2)
    paths = [tmp_path / f"{name}{extension}" for name in "ab"]
    emit(Output([Table("t", table)], {"seed": 41}, lambda: pictures.survival(table)), "csv", paths)
    first, second = (path.read_bytes() for path in paths)
    assert first.startswith(start)
    assert b"seed: 41" in first
    assert first == second


def test_a_letter_that_no_font_has_is_noted(caplog):
    as_picture(pictures.survival(samples.survival(1).assign(team="\U00013000")), ".png", {})
    assert "letters are missing" in caplog.text


def test_the_score_grid_has_team_1_on_the_rows():
    grid = np.zeros((8, 8))
    grid[2, 0], grid[1, 1], grid[0, 7] = 0.7, 0.295, 0.005
    figure = pictures.score_grid(grid, "Spain", "Peru")
    place = {text.get_text(): text.get_position() for text in figure.axes[0].texts}
    assert place["70.0%"][0] < place["29.5%"][0] < place["0.5%"][0]
    assert place["70.0%"][1] > place["29.5%"][1] > place["0.5%"][1]
    assert figure.texts[1].get_text() == "Spain 70.0% · draw 29.5% · Peru 0.5%"


def test_high_counts_are_banded_and_still_sum_to_one():
    shown = texts(pictures.score_grid(samples.grid(105, 98, 200), "A", "B"))
    chances = [float(text[:-1]) for text in shown if text.endswith("%")]
    assert len(chances) <= MOST_SCORES**2
    assert sum(chances) == pytest.approx(100, abs=1.5)


def test_chances_stand_still_on_rest_days():
    days = pd.DataFrame({"date": ["2024-07-10", "2024-07-14"], "team": "Spain", "champion": [0.55, 1]})
    (line,) = pictures.chances_over_time(days).axes[0].lines
    assert list(line.get_ydata()) == [0.55, 0.55, 0.55, 0.55, 1]


def test_a_surface_names_both_its_axes():
    surface = pictures.smooths(samples.smooths()).axes[1]
    assert (surface.get_xlabel(), surface.get_ylabel()) == ("own(a)", "own(b)")


def test_a_large_field_loses_no_team():
    assert set(samples.teams(37)) <= set(texts(pictures.survival(samples.survival(37)[["team", "final"]])))


def test_intervals_reach_1_96_standard_errors():
    bars = pictures.coefficients(samples.coefficients()).axes[0].collections[0].get_segments()
    assert bars[0][:, 0] == pytest.approx([0.3 - 0.098, 0.3 + 0.098], abs=1e-4)


def test_a_gaussian_copula_on_normal_margins_is_the_bivariate_normal():
    density = normal_density(make_family("copula", "gaussian").copula, np.arctanh([0.5]))
    z = (EDGES[1:] + EDGES[:-1]) / 2
    exact = multivariate_normal(cov=[[1, 0.5], [0.5, 1]]).pdf(np.dstack(np.meshgrid(z, z)))
    assert density == pytest.approx(exact, abs=1e-4)


def test_dependence_is_drawn_for_families_with_and_without_a_copula():
    eta = np.log([1.2, 1.0, 0.3])
    (ratios,) = pictures.copula_contours(make_family("bivariate_poisson"), eta).axes
    assert ratios.texts[0].get_text() == f"{np.expm1(0.3):+.0%}"  # 0-0
    _, ratios = pictures.copula_contours(make_family("copula", "clayton", 90), eta).axes
    assert ratios.texts[0].get_text().startswith("-")


def test_a_bracket_joins_ties_by_their_winners_with_byes_and_third_place():
    rows = [
        ("quarter_final", "D", "E", "E"),
        ("semi_final", "B", "C", "B"),
        ("semi_final", "A", "E", "A"),
        ("third_place", "C", "E", "C"),
        ("final", "A", "B", "B"),
    ]
    bracket = pd.DataFrame(rows, columns=["stage", "team1", "team2", "winner"]).assign(chance=0.6)
    ties = {"".join(tie.teams): tie for tie in lay_out(bracket)}
    places = {teams: (tie.column, tie.row) for teams, tie in ties.items()}
    assert places == {"DE": (0, 0), "AE": (1, 0), "BC": (1, 1), "AB": (2, 0.5), "CE": (2, 2.5)}
    assert ties["AB"].feeders == (ties["AE"], ties["BC"])
    assert [teams for teams, tie in ties.items() if tie.aside] == ["CE"]


def test_play_offs_that_lead_nowhere_start_at_the_top_of_their_own_column():
    rows = [("play_off", "P", "Q", "P"), ("semi_final", "A", "B", "A"), ("semi_final", "C", "D", "C")]
    bracket = pd.DataFrame([*rows, ("final", "A", "C", "A")], columns=["stage", "team1", "team2", "winner"])
    places = {"".join(tie.teams): (tie.column, tie.row) for tie in lay_out(bracket.assign(chance=0.6))}
    assert places == {"PQ": (0, 0), "AB": (1, 0), "CD": (1, 1), "AC": (2, 0.5)}


def test_stakes_are_drawn_from_each_sides_own_result():
    second = samples.stakes().query("team == team2 and stage == 'semi_final'").head(1)
    marks = {line.get_marker(): line.get_xdata()[0] for line in pictures.stakes(second).axes[0].lines[2:5]}
    assert (marks["o"] - marks["v"]) / (marks["^"] - marks["v"]) == pytest.approx(0.35)
    assert marks["^"] > marks["v"]


def test_no_two_ties_of_a_world_cup_overlap():
    ties = lay_out(samples.bracket())
    assert len(ties) == 32
    assert all(abs(a.row - b.row) >= 1 for a, b in combinations(ties, 2) if a.column == b.column)


def test_names_at_the_ends_of_lines_keep_apart():
    places = spread(np.array([0, 0, 0.01, 0.5, 1, 1]))
    assert np.diff(places).min() >= NAME_SPACING - 1e-12
    assert places[[0, 3, 5]] == pytest.approx([0, 0.5, 1])


@pytest.mark.parametrize("sign", [1, -1])
def test_shades_darken_steadily_and_meet_wcag_contrast(sign):
    def luminance(colour):
        light = np.array(to_rgb(colour))
        return np.where(light < 0.04045, light / 12.92, ((light + 0.055) / 1.055) ** 2.4) @ [
            0.2126,
            0.7152,
            0.0722,
        ]

    levels = np.array([list(map(luminance, shade(share))) for share in sign * np.linspace(0, 1, 201)])
    assert (np.diff(levels[:, 0]) <= 0).all()
    assert ((levels.max(axis=1) + 0.05) / (levels.min(axis=1) + 0.05)).min() >= 4.5

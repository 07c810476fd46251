"""The report, used as a reader would use it."""

import base64
import io

import pytest
from pypdf import PdfReader
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.print_page_options import PrintOptions
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.cli.report import browsers, pages

# What sticks out of the page, and what is clipped with neither an ellipsis nor a visible cue.
CUT_OFF = """
const faults = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
for (const node of document.querySelectorAll("body *")) {
  if (!node.clientWidth || node.scrollWidth <= node.clientWidth + 1 || node.closest("svg, .joint")) continue;
  const cue = node.closest(".scrolling, #picker")?.querySelector(".cue");
  const scrolls = getComputedStyle(node).overflowX === "auto" && cue?.offsetHeight > 5;
  const shortened = getComputedStyle(node).textOverflow === "ellipsis";
  if (!scrolls && !shortened && !node.matches(".cue")) faults.push(node.outerHTML.slice(0, 90));
}
return faults;
"""
IS_UNCOVERED = """
const node = arguments[0], box = node.getClientRects()[0];
const seen = (y) => node.contains(document.elementFromPoint(box.left + Math.min(box.width / 2, 20), y));
return seen(box.top + 3) && seen(box.bottom - 3);
"""


@pytest.fixture(scope="module", params=[browsers.chromium, browsers.firefox], ids=["chromium", "firefox"])
def browser(request):
    with request.param() as driver:
        yield driver


@pytest.fixture(scope="module")
def visit(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")

    def open_page(kind, width=1200, at="", html=None):
        path = folder / f"{kind}.html"
        path.write_text(html or pages.page(kind), "utf-8")
        browser.get("about:blank")
        browsers.resize(browser, width)
        browser.get(f"{path.as_uri()}{at}")

    return open_page


def find(browser, selector):
    return browser.find_element("css selector", selector)


def texts(browser, selector):
    """Of the elements that are shown."""
    nodes = "[...document.querySelectorAll(arguments[0])].filter((node) => node.offsetParent)"
    return browser.execute_script(f"return {nodes}.map((node) => node.innerText.trim())", selector)


def click(browser, selector):
    element = find(browser, selector)
    browser.execute_script("arguments[0].scrollIntoView({block: 'center', inline: 'center'})", element)
    element.click()


def go_back(browser):
    address = browser.current_url
    browser.back()
    WebDriverWait(browser, 10, 0.05).until(lambda _: browser.current_url != address)


def team_in_view(browser):
    """As the page, the menu and the address have it."""
    menu = Select(find(browser, "select")).first_selected_option.text
    return texts(browser, "article h3"), menu, browser.current_url.partition("#")[2]


@pytest.mark.parametrize("kind", pages.KINDS)
def test_nothing_is_cut_off_without_a_cue(browser, visit, kind):
    visit(kind)
    click(browser, "#picker button")
    browser.execute_script("for (const part of document.querySelectorAll('details')) part.open = true")
    for width in (320, 390, 768, 1200):
        browsers.resize(browser, width)
        assert browser.execute_script("return innerWidth") == width
        assert browser.execute_script(CUT_OFF) == [], width


def test_the_cue_is_shown_only_where_there_is_more(browser, visit):
    for width, has_cue in [(390, True), (1200, False)]:
        visit("during", width)
        assert bool(texts(browser, "#bracket .cue")) == has_cue


@pytest.mark.parametrize("kind", pages.KINDS)
def test_a_pick_changes_the_table_and_back_undoes_it(browser, visit, kind):
    visit(kind)
    before = texts(browser, ".chances tbody tr")
    shown = pages.presentation(kind)
    stakes = shown.forecast.for_people("stakes").query("team == team1")
    stake = stakes.loc[(stakes["if_win1"] - stakes["chance"]).idxmax()]
    click(browser, f'#picker button[title="{shown.result(stake.team1, stake.team2, "win1")}"]')
    row = texts(browser, ".chances tbody th").index(shown.names[stake.team]) + 1
    cells = texts(browser, f".chances tbody tr:nth-child({row}) .p")
    text = "✓" if stake.if_win1 == 1 else shown.language.chance(stake.if_win1, 0)
    points = round(100 * stake.if_win1) - round(100 * stake.chance)
    assert row <= 2
    assert cells[shown.forecast.stages.index(stake.stage)].split("\n") == [text, f"+{points}"]
    after = texts(browser, ".chances tbody tr")
    browser.refresh()
    assert texts(browser, ".chances tbody tr") == after
    assert shown.names[stake.team] in texts(browser, "#picked b")[0]
    go_back(browser)
    assert (texts(browser, ".chances tbody tr"), texts(browser, "#picked")) == (before, [])


def test_one_pick_replaces_another_and_can_be_cleared(browser, visit):
    visit("during", 390)
    before = texts(browser, ".chances tbody tr")
    click(browser, "#picker li:last-child button")
    alone = texts(browser, ".chances tbody tr")
    click(browser, "#picker button")
    click(browser, "#picker li:last-child button")
    assert texts(browser, ".chances tbody tr") == alone != before
    assert len(texts(browser, "#picker [aria-pressed=true]")) == 1
    click(browser, "#picked button")
    assert texts(browser, ".chances tbody tr") == before


def test_the_menu_the_address_reload_and_back_stay_in_step(browser, visit):
    visit("before", at="#team-curacao")
    assert team_in_view(browser) == (["Curaçao"], "Curaçao", "team-curacao")
    assert browser.execute_script(IS_UNCOVERED, find(browser, "#team-curacao h3"))
    Select(find(browser, "select")).select_by_visible_text("Japan")
    assert team_in_view(browser) == (["Japan"], "Japan", "team-japan")
    click(browser, ".chances a[href='#team-south-korea']")
    assert team_in_view(browser) == (["South Korea"], "South Korea", "team-south-korea")
    assert browser.execute_script(IS_UNCOVERED, find(browser, "#team-south-korea h3"))
    click(browser, "nav a[href='#bracket']")
    browser.refresh()
    assert team_in_view(browser) == (["South Korea"], "South Korea", "bracket")
    go_back(browser)
    go_back(browser)
    assert team_in_view(browser) == (["Japan"], "Japan", "team-japan")
    go_back(browser)
    assert team_in_view(browser) == (["Curaçao"], "Curaçao", "team-curacao")


def test_headings_sort_by_full_values_and_by_name(browser, visit):
    visit("before")
    chances = pages.presentation("before").forecast.for_people("survival").set_index("team")["champion"]
    click(browser, ".chances th:last-child button")
    assert chances[texts(browser, ".chances tbody th")].is_monotonic_decreasing
    click(browser, ".chances th:last-child button")
    assert chances[texts(browser, ".chances tbody th")].is_monotonic_increasing
    click(browser, ".chances th:first-child button")
    assert texts(browser, ".chances tbody th")[:3] == ["Algeria", "Argentina", "Australia"]


@pytest.mark.parametrize("width", [320, 1200])
def test_headings_stay_in_view_and_never_cover_the_focus(browser, visit, width):
    visit("before", width)
    last = find(browser, ".chances tbody tr:nth-child(40) a")
    browser.execute_script("arguments[0].focus(); arguments[0].scrollIntoView()", last)
    assert browser.execute_script(IS_UNCOVERED, find(browser, ".chances th:last-child"))
    for _ in range(5):
        ActionChains(browser).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
        assert browser.execute_script(IS_UNCOVERED, browser.switch_to.active_element)
    assert browser.switch_to.active_element == find(browser, ".chances tbody tr:nth-child(35) a")


def test_on_a4_the_final_and_the_headings_are_kept(browser, visit):
    visit("before")
    paper = PrintOptions()
    paper.page_width, paper.page_height = 21.0, 29.7
    document = PdfReader(io.BytesIO(base64.b64decode(browser.print_page(paper))))
    sheets = ["".join(sheet.extract_text().split()) for sheet in document.pages]
    last_team = pages.presentation("before").forecast.survival["team"].iloc[-1].replace(" ", "")
    assert last_team not in sheets[0]
    assert "Quarter" in sheets[0]
    assert "Semi" in sheets[1][:200]
    (bracket,) = [sheet for sheet in sheets if "Thelikeliestbracket" in sheet]
    assert all(words in bracket for words in ("Roundof32", "Final", "Championinthisbracket"))
    assert not any("Whatif?" in sheet for sheet in sheets)


def test_without_its_script_the_page_has_no_controls_and_every_team(browser, visit):
    visit("plain", html=pages.page("during").replace("<script>", "<script type='text/plain'>"))
    assert texts(browser, "button, select, [data-needs-script]") == []
    assert len(texts(browser, "article h3")) == len(texts(browser, ".chances tbody th")) == 24


def test_the_dark_theme_follows_the_system(browser, visit):
    if browser.name == "firefox":
        pytest.skip("Firefox's theme cannot be switched while it runs")
    visit("during")
    for scheme, paper in [("dark", "20, 24, 29"), ("light", "255, 255, 255")]:
        media = {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", media)
        assert paper in find(browser, "body").value_of_css_property("background-color")

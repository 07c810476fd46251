import re
from datetime import date
from pathlib import Path

import pytest
import yaml

from cupcast.cli.render.language import ENGLISH, WORDS, find_language, placeholders
from cupcast.data.errors import InputError


@pytest.mark.parametrize("code", ["de", "es"])
def test_a_translation_has_every_text_with_the_same_placeholders(code):
    english, other = (yaml.safe_load((WORDS / f"{name}.yaml").read_text("utf-8")) for name in ("en", code))
    assert {key: placeholders(text) for key, text in other["texts"].items()} == {
        key: placeholders(text) for key, text in english["texts"].items()
    }
    assert set(english["headings"]) <= set(other["headings"])


def test_every_text_that_the_code_names_exists():
    sources = [path for path in Path(WORDS).parents[1].rglob("*") if path.suffix in (".py", ".html")]
    named = {
        key
        for path in sources
        for key in re.findall(r"""\bsay\(["'](\w+)["'][,)]""", path.read_text("utf-8"))
    }
    assert len(named) > 80
    assert named <= set(ENGLISH.words["texts"])


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["12.3%", "<1%", "1,000,000", "24 June 2024", "22nd", "Ivory Coast"]),
        ("de", ["12,3\xa0%", "<1\xa0%", "1.000.000", "24. Juni 2024", "22.", "Elfenbeinküste"]),
        ("es-ES", ["12,3\xa0%", "<1\xa0%", "1.000.000", "24 de junio de 2024", "22.º", "Costa de Marfil"]),
    ],
)
def test_numbers_dates_and_names(code, expected):
    language = find_language(code)
    numbers = [language.chance(0.123), language.chance(0.001, 0), language.count(10**6)]
    words = [language.long_date(date(2024, 6, 24)), language.ordinal(22)]
    assert [*numbers, *words, language.team_names(["Ivory Coast"])["Ivory Coast"]] == expected


def test_a_language_without_words_still_gets_babels_part(caplog):
    turkish = find_language("tr")
    assert (turkish.chance(0.123), turkish.team_names(["Germany"])) == ("%12,3", {"Germany": "Almanya"})
    assert "only names, dates and numbers" in caplog.text


def test_a_club_with_a_countrys_name_keeps_it():
    spanish = find_language("es")
    assert spanish.team_names(["Monaco", "Lille", "Brest"])["Monaco"] == "Monaco"
    assert spanish.team_names(["Monaco", "Türkiye", "Scotland"]) == {
        "Monaco": "Mónaco",
        "Türkiye": "Turquía",
        "Scotland": "Escocia",
    }


def test_a_file_of_words_lies_over_its_language(tmp_path):
    path = tmp_path / "words.yaml"
    path.write_text("locale: de\nteams: {Netherlands: Holland}\ntexts: {clear: Weg damit}\n", "utf-8")
    language = find_language(str(path))
    assert (language.say("clear"), language.say("forecast")) == ("Weg damit", "Prognose")
    assert list(language.team_names(["Netherlands", "Spain"]).values()) == ["Holland", "Spanien"]
    assert [language.say("later_matches", count=n) for n in (1, 1200)] == [
        "Ein späteres Spiel",
        "1.200 spätere Spiele",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("texts: {cleer: x}", "Did you mean 'clear'"),
        ("texts: {as_of: $day}", r"has no \$day"),
        ("text: {clear: x}", "unknown section 'text'"),
        ("texts: [a]", "should hold"),
        ("texts: {later_matches: {one: x}}", "include `other`"),
        ("headings: {final: [a]}", "should be a text"),
        ("locale: klingon", "not a language's code"),
    ],
)
def test_a_faulty_file_of_words_is_refused(content, message, tmp_path):
    (path := tmp_path / "words.yaml").write_text(content)
    with pytest.raises(InputError, match=message):
        find_language(str(path))

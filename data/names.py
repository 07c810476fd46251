"""What a team's name says: its spelling, the country that it stands for, and a club's legal form."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

LANGUAGES = (
    *("en", "es", "pt", "pt_PT", "fr", "de", "it", "nl", "pl", "cs", "hr", "hu", "ro", "el", "tr"),
    *("sv", "da", "no", "fi", "ru", "uk", "ar", "id", "ja", "ko", "zh", "zh_Hant"),
)
# A reserve or women's side ("B", "II", "WFC") is another team.
_LEGAL_FORMS = frozenset(
    "ac acf afc aj as bc bk bsc bv ca calcio cd cf cfc club cr ec fbc fc ff fk fsv gnk hnk hsc if ik jk kaa "  # noqa: SIM905
    "kf krc kv nk ogc osc pfc rc rcd rsc sc sco sd se sk sl spvgg ss ssc sv tsg tsv ud us vfb vfl".split()
)
_CODED = [
    re.compile(r"(?P<name>.+?) ?[(\[](?P<code>[A-Z]{3})[)\]]"),
    re.compile(r"(?P<name>.+) (?P<code>[a-z]{2,3})"),
    re.compile(r"(?P<code>[a-z]{2,3}) (?P<name>.+)"),
]
# Letters that Unicode does not split into a base and an accent, and punctuation that typists vary.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i", "æ": "ae", "œ": "oe", "þ": "th", "&": " and "}
    | dict.fromkeys("-\u2010\u2011\u2013,_", " ")
    | dict.fromkeys(".'`\u2018\u2019\u02bc\u200b\u200e\u200f\ufeff\xad", "")
    | dict.fromkeys(map(chr, range(0x300, 0x370)), "")
)


def fold(name: str) -> str:
    """Text without case, accents or the punctuation that typists vary."""
    plain = unicodedata.normalize("NFKD", name.replace("\xb4", "'")).casefold().translate(_PLAIN)
    return re.sub(r"^st ", "saint ", " ".join(plain.split())) or name.strip()


def _lines_of(name: str) -> list[str]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


@cache
def _spellings() -> dict[str, str]:
    teams = [[fold(name) for name in line.split("=")] for line in _lines_of("spellings.txt")]
    return {other: usual for usual, *others in teams for other in others}


@lru_cache(maxsize=1 << 16)
def team_key(name: str) -> str:
    """The same text for every case, accent and well-known spelling of a team's name."""
    folded = fold(name)
    return _spellings().get(folded, folded)


@cache
def _members() -> list[list[str]]:
    """Each member of FIFA as its FIFA code, ISO code and name."""
    return [line.split(" ", 2) for line in _lines_of("countries.txt")]


@cache
def _countries() -> dict[str, str]:
    return {team_key(name): iso for fifa, iso, english in _members() for name in (fifa, english)}


@cache
def _country_codes() -> dict[str, str]:
    return {code: iso for fifa, iso, _ in _members() for code in (fifa, iso)}


@cache
def _translations() -> dict[str, str | None]:
    """Countries by their names in other languages. A name that two countries share has None."""
    from babel import Locale

    countries: dict[str, str | None] = {}
    for language in LANGUAGES:
        for code, name in Locale.parse(language).territories.items():
            iso = code.lower()
            for key in map(fold, {name, name.partition("(")[0]}):
                countries[key] = iso if countries.get(key, iso) == iso else None
    return countries


def is_country(name: str) -> bool:
    """Whether this is the English name or the code of a member of FIFA."""
    return team_key(name) in _countries()


def are_national_teams(names: Collection[str]) -> bool:
    return 2 * sum(map(is_country, names)) > len(names)


def country_of(name: str) -> str | None:
    """The ISO code of the country that has this name, in any of the `LANGUAGES`, or this code."""
    found = _countries().get(team_key(name)) or _translations().get(fold(name))
    return found or (_country_with(name) if len(name) == 3 and name.isupper() else None)


@dataclass(frozen=True)
class ClubName:
    """A name taken apart: "AFC Ajax (NED)" has the stem "ajax", the legal form "afc" and the country "nl"."""

    stem: str
    legal_forms: frozenset[str]
    country: str | None

    def agrees_with(self, other: "ClubName") -> bool:
        """Whether the two differ only in what one of them leaves out."""
        forms = self.legal_forms <= other.legal_forms or self.legal_forms >= other.legal_forms
        return self.stem == other.stem and forms and len({self.country, other.country} - {None}) < 2


def without_country(name: str) -> tuple[str, str | None]:
    """The name without a country's code, as in "Ajax (NED)", "Ajax nl" or "nl Ajax"; and that country."""
    for pattern in _CODED:
        found = pattern.fullmatch(name)
        if found and not found["name"].islower() and (country := _country_with(found["code"])):
            return found["name"], country
    return name, None


def _country_with(code: str) -> str | None:
    """The country that has this code with FIFA or FBref, or as ISO's three letters."""
    if code in _country_codes() or code.islower():
        return _country_codes().get(code)
    from babel.core import get_global

    countries = get_global("territory_aliases").get(code, ())
    return countries[0].lower() if len(countries) == 1 else None


@lru_cache(maxsize=1 << 16)
def club_name(name: str) -> ClubName:
    plain, country = without_country(name)
    words = fold(plain).replace("football club", "fc").split()
    forms: set[str] = set()
    if len(words) > 2 and words[0] == "1":  # as in 1. FC Köln
        forms.add(words.pop(0))
    for end in (0, -1):
        while len(words) > 1 and words[end] in _LEGAL_FORMS:
            forms.add(words.pop(end))
    return ClubName(" ".join(words), frozenset(forms), country)

"""What differs between readers' languages: Babel's countries, dates and numbers, and one file of words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, Any, Literal

from ...data.errors import InputError, note, suggest
from .texts import Style, chance_text, heading, number_text

if TYPE_CHECKING:
    from babel import Locale

WORDS = Path(__file__).with_name("words")
# Sections of a file of words whose keys are a format's or a user's own names.
OPEN_SECTIONS = ("headings", "abbreviations", "teams")

Forms = str | Mapping[str, str]  # a text, or one for each of the language's plural forms


@dataclass(frozen=True, eq=False)
class Language:
    """A locale, such as `de` or `es_MX`, and the files of words to lay over the English one, in order."""

    code: str = "en_GB"
    files: tuple[Path, ...] = field(default=(), repr=False)

    @property
    def tag(self) -> str:
        return self.code.replace("_", "-")

    @property
    def is_english(self) -> bool:
        return self.code.partition("_")[0] == "en"

    @cached_property
    def locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse(self.code)

    @cached_property
    def words(self) -> dict[str, dict[str, Any]]:
        from ...data.documents import read_yaml

        english = read_yaml(WORDS / "en.yaml")
        words = {section: dict(english.get(section, {})) for section in ("texts", *OPEN_SECTIONS)}
        for path in self.files:
            for section, entries in checked_words(read_yaml(path), english["texts"], path).items():
                words[section] |= entries
        return words

    def say(self, key: str, **values: object) -> str:
        """The text of that key, filled in. A `count` chooses the plural form, and is written as a number."""
        forms, count = self.words["texts"][key], values.get("count")
        if isinstance(count, int):
            values["count"] = self.count(count)
            if not isinstance(forms, str):
                forms = forms.get(self.locale.plural_form(count), forms["other"])
        return Template(forms if isinstance(forms, str) else forms["other"]).safe_substitute(values)

    def heading(self, name: str) -> str:
        return self.words["headings"].get(name) or heading(name)

    def abbreviation(self, name: str) -> str:
        return self.words["abbreviations"].get(name) or self.heading(name)

    def group(self, name: str) -> str:
        """A group's title. One that has a name, such as a split league's half, needs no "Group"."""
        return self.say("group", name=name) if len(name) <= 2 else self.heading(name)

    def ordinal(self, place: int) -> str:
        forms = self.words["texts"]["ordinal"]
        if not isinstance(forms, str):
            forms = forms.get(self.locale.ordinal_form(place), forms["other"])
        return Template(forms).safe_substitute(place=place)

    def listed(self, items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
        from babel.lists import format_list

        return format_list(list(items), style, self.locale)

    def long_date(self, day: date) -> str:
        from babel.dates import format_date

        return format_date(day, "long", self.locale)

    def short_date(self, day: date, weekday: bool = False) -> str:
        from babel.dates import format_skeleton

        return format_skeleton("MMMEd" if weekday else "MMMd", day, locale=self.locale)  # pyright: ignore[reportArgumentType]

    def table_date(self, day: date) -> str:
        """As a cell of a table shows it. English keeps the ISO form, which cannot be misread."""
        if self is ENGLISH:
            return f"{day:%Y-%m-%d}"
        from babel.dates import format_date

        return format_date(day, "medium", self.locale)

    def number(self, number: float, style: Style | None = None) -> str:
        return self.figures(number_text(number, style))

    def count(self, count: int) -> str:
        return self.figures(f"{count:,}")

    def chance(self, chance: float, decimals: int = 1) -> str:
        """A percentage, or a question mark for one that is withheld."""
        return self.figures(chance_text(chance, decimals)) if chance == chance else "?"

    def bare_chance(self, chance: float) -> str:
        """For a crowded grid: no sign, and nothing at all below half a per cent."""
        return chance_text(chance, 0).removesuffix("%") if chance > 0.005 else ""

    def figures(self, english: str) -> str:
        """A number that is written in English, with this language's separators and per cent sign."""
        if self is ENGLISH:  # which spares most commands the loading of Babel
            return english
        separators, percent = self.number_signs
        return re.sub(r"([\d.,]+)%", percent, english).translate(separators)

    @cached_property
    def number_signs(self) -> tuple[dict[int, str], str]:
        from babel.numbers import get_decimal_symbol, get_group_symbol

        separators = {ord("."): get_decimal_symbol(self.locale), ord(","): get_group_symbol(self.locale)}
        pattern = self.locale.percent_formats[None]
        return separators, rf"{pattern.prefix[0]}\1{pattern.suffix[0]}"

    def team_names(self, teams: Iterable[str]) -> dict[str, str]:
        """Each team's name for the reader. Countries are translated only if most of the teams are countries,
        so that a club such as Monaco keeps its name."""
        from ...data.teams import team_key

        names = {team: team for team in teams}
        translated = {}
        if not self.is_english:
            countries = {team_key(name): code for code, name in ENGLISH.locale.territories.items()}
            codes = {team: countries[team_key(team)] for team in names if team_key(team) in countries}
            if 2 * len(codes) >= len(names):
                translated = {team: self.locale.territories.get(code, team) for team, code in codes.items()}
        own = {team_key(team): name for team, name in self.words["teams"].items()}
        return {team: own.get(team_key(team), translated.get(team, team)) for team in names}


ENGLISH = Language()


def find_language(name: str | None) -> Language:
    """The language of a code such as `de` or `es-MX`, or of a file of words that names its `locale`."""
    if name is None or name == "en":
        return ENGLISH
    from babel import Locale, UnknownLocaleError

    from ...data.documents import read_yaml

    own = (Path(name),) if name.lower().endswith((".yaml", ".yml")) else ()
    code = str(read_yaml(name).get("locale", ENGLISH.code)) if own else name
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise InputError(
            f"--language: {code!r} is not a language's code. Give one such as de or es-MX, or a .yaml file."
        ) from None
    shipped = tuple(WORDS.glob(f"{locale.language}.yaml"))
    if not shipped and not own:
        note(
            f"There are no {locale.get_language_name('en')} words, so only names, dates and numbers are "
            f"translated. Translate a copy of {WORDS / 'en.yaml'}, and give that to --language."
        )
    language = Language(str(locale), (*shipped, *own))
    language.words  # noqa: B018 - a faulty file is refused before the long work
    return language


def checked_words(file: dict[str, Any], english: Mapping[str, Forms], path: Path) -> dict[str, Any]:
    """A file's sections, if it has only known texts that use known placeholders."""
    sections = {name: entries for name, entries in file.items() if name != "locale" and entries}
    for name, entries in sections.items():
        if name not in ("texts", *OPEN_SECTIONS):
            raise InputError(f"{path}: unknown section {name!r}. {suggest(name, ['texts', *OPEN_SECTIONS])}")
        if not isinstance(entries, dict):
            raise InputError(f"{path}: `{name}` should hold `key: text` lines.")
        for key, forms in entries.items():
            has_forms = name == "texts" and isinstance(forms, dict) and "other" in forms
            if not all(isinstance(text, str) for text in (forms.values() if has_forms else [forms])):
                raise InputError(f"{path}: `{key}` should be a text, or plural forms that include `other`.")
    for key, forms in sections.get("texts", {}).items():
        if key not in english:
            raise InputError(f"{path}: there is no text {key!r}. {suggest(key, english)}")
        known = placeholders(english[key])
        if unknown := placeholders(forms) - known:
            raise InputError(f"{path}: `{key}` has no ${min(unknown)}. {suggest(min(unknown), known)}")
    return sections


def placeholders(forms: Forms) -> set[str]:
    texts = [forms] if isinstance(forms, str) else forms.values()
    return {name for text in texts for name in Template(text).get_identifiers()}

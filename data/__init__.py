"""Files become checked tables."""

from typing import TYPE_CHECKING

from .lazy import lazy_exports

if TYPE_CHECKING:
    from .columns import column_name as column_name
    from .covariates import join_covariates as join_covariates
    from .covariates import read_covariates as read_covariates
    from .covariates import read_title_odds as read_title_odds
    from .dates import parse_date as parse_date
    from .documents import Section as Section
    from .documents import read_yaml as read_yaml
    from .documents import validate as validate
    from .errors import InputError as InputError
    from .errors import note as note
    from .files import read_text as read_text
    from .files import write_atomically as write_atomically
    from .matches import read_matches as read_matches
    from .missing import settle_missing as settle_missing
    from .options import Aliases as Aliases
    from .options import FileOptions as FileOptions
    from .rows import locate as locate
    from .rows import numbers as numbers
    from .selection import assign_home as assign_home
    from .selection import match_weights as match_weights
    from .selection import select_rows as select_rows
    from .spec import DataSpec as DataSpec
    from .tables import Source as Source
    from .teams import TeamIndex as TeamIndex
    from .teams import team_key as team_key

_EXPORTS = {
    "columns": ["column_name"],
    "covariates": ["join_covariates", "read_covariates", "read_title_odds"],
    "dates": ["parse_date"],
    "documents": ["Section", "read_yaml", "validate"],
    "errors": ["InputError", "note"],
    "files": ["read_text", "write_atomically"],
    "matches": ["read_matches"],
    "missing": ["settle_missing"],
    "options": ["Aliases", "FileOptions"],
    "rows": ["locate", "numbers"],
    "selection": ["assign_home", "match_weights", "select_rows"],
    "spec": ["DataSpec"],
    "tables": ["Source"],
    "teams": ["TeamIndex", "team_key"],
}

__getattr__, __dir__ = lazy_exports(__name__, _EXPORTS)

"""Rules and score grids become probabilities."""

from typing import TYPE_CHECKING

from ..data.lazy import lazy_exports

if TYPE_CHECKING:
    from .abilities import odds_abilities as odds_abilities
    from .built_in_ratings import default_ratings as default_ratings
    from .built_in_ratings import rebuild_ratings as rebuild_ratings
    from .live.situation import Situation as Situation
    from .live.situation import find_situation as find_situation
    from .prediction import forecast_matches as forecast_matches
    from .prediction import predict as predict
    from .rules.loading import built_in_names as built_in_names
    from .rules.loading import load_tournament as load_tournament
    from .rules.schema import Format as Format
    from .rules.tournament import Tournament as Tournament
    from .scoring import forecast_edition as forecast_edition
    from .scoring import tournament_rps as tournament_rps
    from .scoring import tournament_scores as tournament_scores
    from .simulation import simulate as simulate
    from .summaries.forecast import Forecast as Forecast
    from .summaries.standings import standings as standings
    from .summaries.timeline import change_since as change_since
    from .summaries.timeline import daily_forecasts as daily_forecasts
    from .summaries.timeline import day_by_day as day_by_day
    from .summaries.title_odds import title_odds as title_odds

_EXPORTS = {
    "abilities": ["odds_abilities"],
    "built_in_ratings": ["default_ratings", "rebuild_ratings"],
    "live.situation": ["Situation", "find_situation"],
    "prediction": ["forecast_matches", "predict"],
    "rules.loading": ["built_in_names", "load_tournament"],
    "rules.schema": ["Format"],
    "rules.tournament": ["Tournament"],
    "scoring": ["forecast_edition", "tournament_rps", "tournament_scores"],
    "simulation": ["simulate"],
    "summaries.forecast": ["Forecast"],
    "summaries.standings": ["standings"],
    "summaries.timeline": ["change_since", "daily_forecasts", "day_by_day"],
    "summaries.title_odds": ["title_odds"],
}

__getattr__, __dir__ = lazy_exports(__name__, _EXPORTS)

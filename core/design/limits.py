"""A design too large to fit is refused before it is built."""

from ...data import InputError
from ..spec import Spec
from ..spec.terms import Terms
from .inputs import Vocabulary

MAX_COEFFICIENTS = 6000  # in a dense matrix, which holds all but the team effects of `method: ml`
MAX_TEAM_EFFECTS = 12_000
MAX_CELLS = 100_000_000  # columns times matches; team effects take no room


def check_size(spec: Spec, vocabulary: Vocabulary, rows: int) -> None:
    model = spec.model
    two_sided = _columns(model.goals, vocabulary) + _columns(model.dispersion, vocabulary)
    one_sided = sum(_columns(terms, vocabulary) for terms in (model.goals1, model.goals2, model.dependence))
    size = (1 if model.equal is True else 2) * two_sided + one_sided
    cells = (2 * two_sided + one_sided) * rows
    team_effects = {False: 0, "ability": 1, True: 2}[model.goals.team_effects] * len(vocabulary.teams)
    if team_effects > MAX_TEAM_EFFECTS:
        raise InputError(
            f"This model has {team_effects:,} team effects, over the limit of {MAX_TEAM_EFFECTS:,}. "
            "Use fewer teams."
        )
    if spec.estimator.method != "ml":
        size += team_effects
    if size > MAX_COEFFICIENTS:
        remedy = "Use fewer levels or smooths."
        if spec.estimator.method != "ml" and team_effects:
            remedy = "Use fewer teams, levels or smooths, or `method: ml`, whose team effects do not count."
        raise InputError(
            f"This model has about {size:,} coefficients, over the limit of {MAX_COEFFICIENTS:,}. {remedy}"
        )
    if cells > MAX_CELLS:
        raise InputError(
            f"This model's columns for {rows:,} matches have {cells:,} values, over the limit of "
            f"{MAX_CELLS:,}. Use fewer matches, levels or smooths."
        )


def _columns(terms: Terms, vocabulary: Vocabulary) -> int:
    levels = {name: len(names) for name, names in vocabulary.levels.items()}
    linear = sum(levels.get(covariate, 2) - 1 for _, covariate in terms.linear())
    return linear + sum(levels.get(s.by or "", 1) * s.basis_size ** len(s.viewed()) for s in terms.smooth)

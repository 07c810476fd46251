import numpy as np
import pytest

from cupcast.core import choose_model, fit, load_model
from cupcast.data import InputError, assign_home
from tests.core.kinds import fitted
from tests.core.made_up import season, spec

MATCHES = assign_home(season(rows=400), None)[0]
OLD, NEW = MATCHES[:370], MATCHES[370:].reset_index(drop=True)
GOALS = {"team_effects": True, "shrinkage": 5, "own": "x"}


@pytest.mark.parametrize(
    "family", [{"family": "dixon_coles"}, {"family": "copula", "copula": "frank", "equal": False}]
)
def test_updating_a_saved_model_is_nearly_a_refit(family, tmp_path):
    old, refit = (fit(spec(goals=GOALS, **family), rows) for rows in (OLD, MATCHES))
    old.save(tmp_path / "old.json")
    updated = choose_model(tmp_path / "old.json", played=NEW)

    def distance(model):
        return np.abs(model.outcome_chances(MATCHES) - refit.outcome_chances(MATCHES)).max()

    assert distance(updated) < distance(old) / 10
    errors = [model.coefficients["std_error"].to_numpy() for model in (updated, refit)]
    assert errors[0] == pytest.approx(errors[1], rel=0.04)
    assert updated.log_likelihood == pytest.approx(refit.log_likelihood, abs=1)
    assert (updated.info.n, updated.last_match) == (400, refit.last_match)
    updated.save(tmp_path / "new.json")
    assert distance(load_model(tmp_path / "new.json")) == distance(updated)


def test_a_spec_is_refitted_with_the_played_matches_counted_once():
    model = spec(goals=GOALS)
    expected = fit(model, MATCHES).estimate.coefficients
    for known in (OLD, MATCHES):
        assert choose_model(model, known, played=NEW).estimate.coefficients == pytest.approx(expected)


@pytest.mark.parametrize("kind", ["features", "boosting", "forest"])
def test_a_model_that_cannot_update_itself_says_what_to_do(kind):
    with pytest.raises(InputError, match="Give its spec"):
        choose_model(fitted(kind), played=NEW)

import numpy as np
import pytest
from scipy import stats

from cupcast.core.evaluation.odds import betting_table
from cupcast.core.evaluation.scores import calibrate, match_scores, mean_interval, outcomes_only


def test_every_score_by_hand():
    scores = match_scores(np.array([[0.5, 0.3, 0.2, 3, 1, 0.01]]), np.array([[0, 5]]))
    assert {name: values[0] for name, values in scores.items()} == pytest.approx(
        {
            "rps": (0.5**2 + 0.8**2) / 2,
            "log_loss": np.log(5),
            "brier": 0.5**2 + 0.3**2 + 0.8**2,
            "likelihood": 0.2,
            "classification_rate": 0,
            "mean_distance": 5,
            "score_log_loss": np.log(100),
        }
    )


def test_joint_favourites_share_the_credit():
    scores = match_scores(outcomes_only(np.tile([0.4, 0.2, 0.4], (3, 1))), np.array([[1, 0], [1, 1], [0, 1]]))
    assert scores["classification_rate"].tolist() == [0.5, 0, 0.5]


def test_interval_is_that_of_a_t_test():
    values = np.random.default_rng(0).normal(size=12)
    assert mean_interval(values)[1:] == pytest.approx(
        tuple(stats.ttest_1samp(values, 0).confidence_interval())
    )


def test_true_chances_are_calibrated_and_bolder_ones_are_not():
    rng = np.random.default_rng(0)
    chances = rng.dirichlet([3, 2, 3], 20_000)
    goals = np.array([[1, 0], [0, 0], [0, 1]])[rng.multinomial(1, chances).argmax(axis=1)]
    assert calibrate(chances, goals).matches.sum() == 60_000
    assert calibrate(chances, goals).error < 0.01
    assert calibrate(chances**2 / (chances**2).sum(axis=1, keepdims=True), goals).error > 0.05


def test_bets_by_hand():
    chances = np.array([[0.6, 0.2, 0.2], [0.4, 0.35, 0.25], [0.45, 0.28, 0.27]])
    odds = np.tile([2.0, 3.0, 3.5], (3, 1))  # worth 1.2 on the win, 1.05 on the draw, and nothing
    table = betting_table(chances, odds, np.array([[1, 0], [2, 0], [3, 0]]), 1.1)
    assert table["bets"].tolist() == [2, 1, 2]
    assert table["staked"].tolist() == pytest.approx([2, 1, 0.2 + 0.025])
    assert table["gain"].tolist() == pytest.approx([0, 1, 0.2 - 0.025])
    assert table["high"][0] == pytest.approx(3 * stats.ttest_1samp([1, -1, 0], 0).confidence_interval().high)

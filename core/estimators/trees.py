"""A random forest or boosted trees for the two means. scikit-learn grows them; plain arrays keep them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...data import InputError
from ..arrays import Floats, Ints
from ..design.inputs import DesignInfo, Inputs
from ..spec import EstimatorSpec, ModelSpec

LOWEST_MEAN = 0.02  # a leaf of goalless scores does not make a goal impossible
ROWS_AT_ONCE = 2048
FEWEST_SCORES = 10


@dataclass(frozen=True, eq=False)
class Trees:
    """Every tree's nodes, end to end. A leaf is its own child."""

    roots: Ints
    children: Ints  # (2, nodes)
    columns: Ints
    thresholds: Floats
    values: Floats
    baseline: float | None  # boosted trees add to this log mean; a forest averages means

    def predictors(self, features: Floats) -> Floats:
        """Log means, (2, n), from `tree_features`."""
        batches = np.array_split(features, len(features) // ROWS_AT_ONCE + 1)
        totals = np.concatenate([self._total(batch) for batch in batches]).reshape(2, -1)
        if self.baseline is not None:
            return totals + self.baseline
        return np.log(np.maximum(totals / len(self.roots), LOWEST_MEAN))

    def check(self, columns: int) -> None:
        """For trees from a file: every path must end, at a number."""
        nodes = np.arange(len(self.values))
        sound = (
            self.children.shape[1] == len(self.columns) == len(self.thresholds) == len(nodes)
            and len(self.roots) > 0
            and np.isin(self.roots, nodes).all()
            and np.all((nodes <= self.children) & (self.children < len(nodes)))
            and np.all((self.columns >= 0) & (self.columns < columns))
            and np.isfinite(self.values).all()
        )
        if not sound:
            raise ValueError("its trees are not trees")

    def _total(self, features: Floats) -> Floats:
        rows = np.arange(len(features))
        nodes = np.repeat(self.roots[:, None], len(rows), axis=1)
        while True:
            right = features[rows, self.columns[nodes]] > self.thresholds[nodes]
            reached = self.children[right.view(np.uint8), nodes]
            if np.array_equal(reached, nodes):
                return self.values[nodes].sum(axis=0)
            nodes = reached


def tree_features(spec: ModelSpec, design_info: DesignInfo, inputs: Inputs) -> Floats:
    """(2n, columns): every match as side 1 sees it, then as side 2 does, so one model serves both."""
    home = inputs.at_home()[:, None] * design_info.home
    terms = spec.goals
    columns = [
        inputs.columns(view, terms.components(view, term), design_info) for view, term in terms.viewed()
    ]
    stacked = np.concatenate([home - home[::-1], *columns], axis=1)
    return np.concatenate(stacked.transpose(0, 2, 1)).astype(np.float32).astype(float)  # as forests round


def grow_trees(features: Floats, goals: Ints, weights: Floats, spec: EstimatorSpec) -> Trees:
    from threadpoolctl import threadpool_limits

    if np.count_nonzero(goals) < FEWEST_SCORES:
        raise InputError(f"Trees need at least {FEWEST_SCORES} scores above 0. Give more matches.")
    learner = tree_learner(spec, len(features))
    with threadpool_limits(1):  # small trees gain nothing from threads, which crawl on a busy machine
        return flattened(learner.fit(features, goals.ravel(), np.tile(weights, 2)))


def tree_learner(spec: EstimatorSpec, rows: int) -> Any:
    try:
        from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestRegressor
    except ImportError:
        raise InputError(
            f"`method: {spec.method}` needs scikit-learn. Install it with `pip install scikit-learn`."
        ) from None
    # Goals are noisy, so leaves are far larger than is usual.
    shared: dict[str, Any] = {
        "min_samples_leaf": spec.min_leaf or max(15, rows // 200),
        "random_state": spec.seed,
    }
    if spec.method == "forest":
        return RandomForestRegressor(spec.trees, **shared).set_params(max_features=1 / 3)
    length = spec.step_length if "step_length" in spec.model_fields_set else 0.03
    stopping: dict[str, Any] = {
        "early_stopping": rows >= 50,
        "validation_fraction": 0.2,
        "n_iter_no_change": 20,
    }
    return HistGradientBoostingRegressor(
        "poisson", learning_rate=length, max_iter=spec.trees, max_depth=3, **stopping, **shared
    )


def flattened(learner: Any) -> Trees:
    if hasattr(learner, "estimators_"):
        baseline = None
        grown = [estimator.tree_ for estimator in learner.estimators_]
        trees = [(t.children_left, t.children_right, t.feature, t.threshold, t.value.ravel()) for t in grown]
    else:
        baseline = float(learner._baseline_prediction.item())
        fields = ("left", "right", "feature_idx", "num_threshold", "value")
        trees = [tuple(tree.nodes[field] for field in fields) for (tree,) in learner._predictors]
    sizes = [len(tree[0]) for tree in trees]
    roots = np.cumsum([0, *sizes[:-1]])
    left, right, columns, thresholds, values = map(np.concatenate, zip(*trees, strict=True))
    leaf = left <= 0
    children = np.where(leaf, np.arange(len(leaf)), np.array([left, right]) + np.repeat(roots, sizes))
    return Trees(roots, children, np.where(leaf, 0, columns), thresholds, values, baseline)

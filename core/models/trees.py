"""Two independent Poisson counts whose means come from a random forest or from boosted trees."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..arrays import Floats
from ..design.inputs import Inputs, no_inputs
from ..estimators.estimate import Estimate
from ..estimators.trees import Trees, tree_features
from .covariate_model import CovariateModel
from .document import stored_estimate, stored_trees


@dataclass(frozen=True, eq=False, repr=False)
class TreeModel(CovariateModel):
    trees: Trees
    training_log_likelihood: float

    @property
    def description(self) -> str:
        learner = "a random forest" if self.spec.estimator.method == "forest" else "boosted trees"
        return f"{super().description}, means by {learner}"

    @property
    def log_likelihood(self) -> float:
        return self.training_log_likelihood

    def predictors(self, inputs: Inputs, coefficients: Floats | None = None) -> Floats:
        return self.trees.predictors(tree_features(self.spec.model, self.design_info, inputs))

    def stored(self) -> dict[str, Any]:
        estimate = stored_estimate(Estimate(np.zeros(0), self.log_likelihood, np.nan), [])
        return {**super().stored(), "estimate": estimate, "trees": stored_trees(self.trees)}

    def check(self) -> None:
        super().check()
        features = tree_features(self.spec.model, self.design_info, no_inputs(self.spec.model))
        self.trees.check(features.shape[1])

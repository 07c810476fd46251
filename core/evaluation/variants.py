"""Specs that differ from a given one, with whatever no longer applies taken out."""

from collections.abc import Mapping
from typing import Any

from ...data import validate
from ..spec import Spec
from ..spec.estimator import KEYS_OF

INDEPENDENT_POISSON = {"family": "independent", "margins": "poisson", "diagonal_inflation": False}
TREES = ("forest", "boosted_trees")


def variant(spec: Spec, changes: Mapping[str, Any], source: str = "compare") -> Spec:
    """`changes` maps dotted keys, such as `model.copula`, to the values that replace the spec's."""
    document = {"model": {}, "estimator": {}, **spec.model_dump(exclude_unset=True, exclude={"compare"})}
    for key, value in changes.items():
        document = _replaced(document, key.split("."), value)
    model, estimator = document["model"], document["estimator"]
    if isinstance(model, dict) and isinstance(estimator, dict):
        method = str(estimator.get("method", "ml"))
        of_any = {key for keys in KEYS_OF.values() for key in keys}
        unused = of_any.difference(*(keys for name, keys in KEYS_OF.items() if name == method))
        document["estimator"] = {key: value for key, value in estimator.items() if key not in unused}
        trees = {**INDEPENDENT_POISSON, "equal": True} if method in TREES else {}
        document["model"] = _applicable({**model, **trees})
    return validate(Spec, document, source)


def independent_poisson(spec: Spec) -> Spec | None:
    """The same terms and estimator on two independent Poisson counts, unless that is the spec itself."""
    if spec.estimator.grows_trees:
        return variant(spec, {"estimator.method": "ml"})
    if len(spec.model.distribution.predictors) == 2:
        return None
    return variant(spec, {f"model.{key}": value for key, value in INDEPENDENT_POISSON.items()})


def _replaced(section: Any, path: list[str], value: Any) -> Any:
    if not path:
        return value
    section = section if isinstance(section, dict) else {}
    return {**section, path[0]: _replaced(section.get(path[0]), path[1:], value)}


def _applicable(model: dict[str, Any]) -> dict[str, Any]:
    family, margins = model.get("family", "independent"), model.get("margins", "poisson")
    unused = set() if family == "copula" else {"copula", "rotation"}
    if family != "copula" or model.get("copula") != "student_t":
        unused.add("degrees_of_freedom")
    if family == "independent":
        unused.add("dependence")
    if family in ("bivariate_poisson", "dixon_coles") or margins in ("poisson", ["poisson"], ["poisson"] * 2):
        unused |= {"margins", "dispersion"}
    if not model.get("diagonal_inflation"):
        unused.add("inflation")
    model = {key: value for key, value in model.items() if key not in unused}
    if isinstance(fixed := model.get("fixed"), dict):
        coefficients = {
            name: terms
            for name, terms in fixed.get("coefficients", {}).items()
            if not name.startswith(tuple(unused))
        }
        scale = {
            term: by
            for term, by in fixed.get("scale", {}).items()
            if any(term in terms for terms in coefficients.values())
        }
        model["fixed"] = {**fixed, "coefficients": coefficients, "scale": scale}
    return model

"""Opening a saved model, of whichever kind and format it is."""

from functools import partial
from pathlib import Path

import numpy as np
from pydantic_core import from_json

from ...data import InputError, read_text, validate
from ...data.errors import ON_COMMAND_LINE
from ..spec import Spec, SpecSource, load_spec
from .document import VERSION, CovariateDocument, restored_estimate, restored_trees
from .fixed import FixedCoefficients
from .model import Model
from .regression import Regression
from .trees import TreeModel

ModelSource = Model | SpecSource


def is_saved(model: str | Path) -> bool:
    """Whether this names a saved model, and not a spec."""
    return Path(model).suffix.lower() == ".json"


def model_or_spec(source: ModelSource) -> Model | Spec:
    """Whichever of the two this is, or names."""
    if isinstance(source, str | Path) and is_saved(source):
        return load_model(source)
    return source if isinstance(source, Model) else load_spec(source)


def spec_of(source: ModelSource) -> Spec:
    """A spec, or that of a model or of a saved one."""
    found = model_or_spec(source)
    return found.spec if isinstance(found, Model) else found


def load_model(path: str | Path) -> Model:
    """Read a saved model, of this release or an earlier one.

    Parameters
    ----------
    path : str or Path
        A JSON file that `Model.save` or the command `fit` wrote.

    Returns
    -------
    Model
    """
    how = "`cupcast fit SPEC --save FILE`" if ON_COMMAND_LINE.get() else "`fit(spec, matches).save(path)`"
    remedy = f"Save it again with {how}."
    text = read_text(path)
    try:
        given = from_json(text)
    except ValueError as error:
        raise InputError(f"{path} is not a saved model: {error}. {remedy}") from None
    if not isinstance(given, dict) or given.get("format") != "cupcast model":
        raise InputError(f"{path} is JSON, but not a saved model. {remedy}")
    version = given.get("version")
    if type(version) is not int or version < 1:
        raise InputError(f"{path} is damaged: its version is not a format's number. {remedy}")
    if version > VERSION:
        raise InputError(f"{path} was saved by a later cupcast (format {version}). Upgrade cupcast.")
    if "state" in given:
        from ..state_space.model import StateSpaceModel  # which other models need not wait for
        from ..state_space.stored import StateSpaceDocument

        restore = partial(StateSpaceModel.restored, validate(StateSpaceDocument, given, str(path)))
    else:
        restore = partial(_covariate_model, validate(CovariateDocument, given, str(path)))
    try:
        with np.errstate(all="raise", under="ignore"):
            return restore()
    except (ValueError, LookupError, ArithmeticError) as error:
        raise InputError(f"{path} is damaged: {str(error).rstrip('.')}. {remedy}") from None


def _covariate_model(document: CovariateDocument) -> Model:
    if document.version == 1:  # which has no interactions, so that a colon is part of a name
        terms = document.spec.model.with_whole_names(document.spec.model.interactions())
        document.spec = document.spec.model_copy(update={"model": terms})
    fields = (*document.shared_fields(), document.vocabulary, document.record)
    estimate = restored_estimate(document.estimate)
    if (document.trees is not None) != document.spec.estimator.grows_trees:
        raise ValueError("its estimate does not match its method")
    if document.trees is not None:
        model = TreeModel(*fields, restored_trees(document.trees), estimate.log_likelihood)
    elif document.estimate.log_likelihood is None:
        model = FixedCoefficients(*fields, estimate.coefficients)
    else:
        model = Regression(*fields, estimate)
    model.check()
    if not isinstance(model, TreeModel) and document.estimate.terms != model.layout.labels:
        raise ValueError("its coefficients do not match its spec")
    return model

"""A whole spec, and finding one by name."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from ...data import DataSpec, FileOptions, InputError, Section, read_yaml, validate
from ...data.errors import suggest
from ...data.spec import DEFAULTS
from .covariate import parse_covariate
from .estimator import EstimatorSpec
from .features import SWITCH, FeatureSpec
from .model import Equal, ModelSpec
from .moving import MovingSpec
from .terms import listed

if TYPE_CHECKING:
    import pandas as pd

BUILT_IN = Path(__file__).parent / "built_in"
_FILE_KEYS = ("matches", "covariates", "goalscorers", "shootouts")

Change = Any  # a value, or a mapping of keys to changes
Changes = Annotated[list[Change], BeforeValidator(listed, json_schema_input_type=str | list[Change])]


class Spec(Section):
    """What to fit, on which matches and how. `load_spec` makes one, and docs/spec.md has its keys."""

    name: str = Field(default="model", description="The file's name by default")
    extends: str | None = Field(default=None, description="A built-in spec or a file to start from")
    data: DataSpec = DEFAULTS
    features: FeatureSpec = FeatureSpec.model_construct()
    moving_strengths: Annotated[MovingSpec | None, SWITCH] = None
    model: ModelSpec = ModelSpec.model_construct()
    estimator: EstimatorSpec = EstimatorSpec.model_construct()
    compare: dict[str, Changes] = Field(default={}, description="For `compare`: each key's alternatives")

    def __repr__(self) -> str:
        estimated = "moving strengths" if self.moving_strengths else f"method {self.estimator.method}"
        return f"<Spec {self.name}: {self.model.describe()}, {estimated}>"

    @model_validator(mode="after")
    def _trees_model_the_means(self) -> Self:
        if not self.estimator.grows_trees:
            return self
        model, goals = self.model, self.model.goals
        plain = model.family == "independent" and model.margins == ["poisson"] and model.symmetric
        if not plain or goals.team_effects or goals.smooth or model.fixed.coefficients:
            raise ValueError(
                "trees model two independent Poisson means from the covariates under `goals`. "
                "Remove the other `model` keys; for team strengths use `features: {ability: true}`."
            )
        return self

    @model_validator(mode="after")
    def _penalties_are_used(self) -> Self:
        equal, method = self.model.equal, self.estimator.method
        given = {
            "ridge": any(terms.ridge is not None for terms in self.model.all_terms()),
            "equal.strength": isinstance(equal, Equal) and equal.strength is not None,
        }
        for key, is_given in given.items():
            if is_given and not self.estimator.takes_penalties:
                raise ValueError(
                    f"`{key}` does nothing with `method: {method}`. Remove it, or use ml or lasso."
                )
        return self

    @model_validator(mode="after")
    def _moving_strengths_stand_alone(self) -> Self:
        model = self.model
        others = {
            "covariates": any(model.all_viewed()),
            "`features`": self.features.any,
            "`model.goals` keys but `home`": bool(
                model.goals.model_dump(exclude_defaults=True, exclude={"home"})
            ),
            "`model.fixed`": bool(model.fixed.coefficients),
            "`model.equal`": model.equal is not True,
            "`estimator`": self.estimator.method != "ml",
            "`data.half_life_days`": self.data.half_life_days is not None,
        }
        for key, is_given in others.items():
            if self.moving_strengths and is_given:
                raise ValueError(
                    f"`moving_strengths` take no {key}. For a regression on clubs, start from league-static."
                )
        return self

    def reading(self, files: FileOptions) -> "Spec":
        """The same spec, with aliases, columns and an encoding laid over its `data` section."""
        return self.model_copy(update={"data": files.over(self.data)}) if files else self

    def for_columns(self, *tables: "pd.DataFrame | None") -> "Spec":
        """The same spec, in which a column that these tables have wins over an interaction of its name."""
        if not (interactions := self.model.interactions()):
            return self
        columns = {*self.model.forecast, *(name for table in tables if table is not None for name in table)}
        names = [
            term
            for term in interactions
            if (column := parse_covariate(term).column) in columns or {f"{column}1", f"{column}2"} <= columns
        ]
        return self.model_copy(update={"model": self.model.with_whole_names(names)})

    def changed(self, changes: Mapping[str, Change]) -> "Spec":
        """The same spec with some keys replaced.

        Parameters
        ----------
        changes : mapping
            Nested as in the file, such as `{"model": {"copula": "frank"}}`.

        Returns
        -------
        Spec
        """
        return validate(Spec, _merged(self.model_dump(exclude_unset=True), changes), self.name)


SpecSource = Spec | Mapping[str, Any] | str | Path


def _merged(base: Change, changes: Change) -> Change:
    if not (isinstance(base, Mapping) and isinstance(changes, Mapping)):
        return changes
    return {**base, **{key: _merged(base.get(key), value) for key, value in changes.items()}}


def built_in_specs() -> list[str]:
    return sorted(path.stem for path in BUILT_IN.glob("*.yaml"))


def load_spec(source: SpecSource) -> Spec:
    """Read and check a spec, and lay it over any that it `extends`.

    Parameters
    ----------
    source : str, Path, mapping or Spec
        A built-in name such as "league", a YAML file, or its keys.

    Returns
    -------
    Spec
    """
    return _load(source, ())


def _load(source: SpecSource, extending: tuple[Path, ...]) -> Spec:
    if isinstance(source, Spec):
        return source
    if isinstance(source, Mapping):
        return _extended(source, "the spec", Path(), extending)
    path = Path(source)
    if str(source) in built_in_specs():
        return _built_in(str(source))
    if not path.suffix and not path.exists():
        raise InputError(
            f"There is no spec or file called {str(source)!r}. {suggest(str(source), built_in_specs())}"
        )
    return _read(path, extending)


@cache
def _built_in(name: str) -> Spec:
    return _read(BUILT_IN / f"{name}.yaml", ())


def _read(path: Path, extending: tuple[Path, ...]) -> Spec:
    if path.resolve() in extending:
        raise InputError(f"{path} extends itself, directly or through other files. Remove one `extends`.")
    keys = {"name": path.stem, **read_yaml(path)}
    return _extended(keys, str(path), path.parent, (*extending, path.resolve()))


def _extended(keys: Mapping[str, Any], label: str, folder: Path, extending: tuple[Path, ...]) -> Spec:
    """Mappings are merged key by key. Any other value replaces the base's, and an empty one removes it."""
    if not isinstance(base := keys.get("extends"), str):
        spec = validate(Spec, keys, label)
        return spec.model_copy(update={"data": spec.data.relative_to(folder)}) if extending else spec
    if base not in built_in_specs() and (Path(base).suffix or (folder / base).exists()):
        base = folder / Path(base).expanduser()
    inherited = _load(base, extending).model_dump(exclude_unset=True)
    # Each file names its own data files from its own folder.
    files = {key: value for key, value in inherited.get("data", {}).items() if key in _FILE_KEYS}
    spec = validate(Spec, _without_blanks(_merged(inherited, {**keys, "extends": None})), label)
    kept = {key: value for key, value in files.items() if key not in (keys.get("data") or {})}
    return spec.model_copy(update={"data": spec.data.relative_to(folder).model_copy(update=kept)})


def _without_blanks(keys: Change) -> Change:
    if not isinstance(keys, Mapping):
        return keys
    return {key: _without_blanks(value) for key, value in keys.items() if value is not None}

"""`cupcast schema`."""

import json
from enum import StrEnum
from typing import Annotated

import typer


class Kind(StrEnum):
    spec = "spec"
    tournament = "tournament"


def schema(
    kind: Annotated[Kind, typer.Argument(metavar="spec|tournament", help="The kind of YAML file.")],
) -> None:
    """Print the JSON Schema of a spec or a tournament file.

    With it, an editor completes and checks the keys as you type.

    Examples:
      cupcast schema spec > spec.schema.json
      cupcast schema tournament
    """
    from ..core.spec import Spec
    from ..tournaments.formats.schema import Format
    from .render.json_schema import json_schema

    print(json.dumps(json_schema(Spec if kind is Kind.spec else Format), indent=2))

"""The examples of docs/spec.md run as written."""

import re
import shlex
import shutil
from pathlib import Path

from tests.cli.running import run
from tests.shared_files import shared

GUIDE = (Path(__file__).parents[2] / "docs/spec.md").read_text(encoding="utf-8").split("## Reference")[0]


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", GUIDE, re.M | re.S)


def test_each_example_has_the_terms_that_the_guide_shows(tmp_path, monkeypatch):
    shutil.copy(shared("data/internationals/results.csv"), tmp_path)
    monkeypatch.chdir(tmp_path)
    for text, shown in zip(blocks("yaml"), blocks("text"), strict=True):
        name = text.split()[1]
        Path(name).write_text(text)
        printed = run("fit", name, "--until", "2026-01-01", "--show", "coefficients").stdout
        terms = re.findall(r"^(?:goals|dispersion|dependence) +(\S+)", shown, re.M)
        assert terms and all(term in printed for term in terms), name
    for command in "".join(blocks("sh")).splitlines():
        assert run(*shlex.split(command)[1:]).exit_code == 0, command
    exec(blocks("python")[0], {})

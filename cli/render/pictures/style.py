"""The one look of all pictures: the page around them, their colours and their type."""

import io
import textwrap
import warnings
from collections.abc import Callable, Mapping
from functools import wraps
from math import ceil
from typing import Any, ParamSpec, TypeVar

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, get_font_names
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.textpath import text_to_path

from ....data.errors import note as add_note
from ..messages import printable
from ..palette import BLUE, FAINT, INK, MUTED, ORANGE
from ..record import record_lines

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

MARGIN = 0.25  # inches, as are all lengths here
TYPE_SIZE = 9
LONGEST_SIDE_PIXELS = 8000
DIVERGING = LinearSegmentedColormap.from_list("diverging", [ORANGE, "#ffffff", BLUE])
# Tried, where installed, for the letters that matplotlib's own font lacks.
OTHER_SCRIPTS = ("Noto Sans CJK JP", "Arial Unicode MS", "Microsoft YaHei", "Malgun Gothic")
SETTINGS: dict[str, Any] = {
    "font.family": ["sans-serif", *(name for name in OTHER_SCRIPTS if name in get_font_names())],
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "font.size": TYPE_SIZE,
    "text.color": INK,
    "text.parse_math": False,  # a name with dollar signs is no formula
    "axes.edgecolor": MUTED,
    "axes.linewidth": 0.6,
    "axes.labelcolor": MUTED,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "grid.color": FAINT,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "ytick.major.size": 0,
    "legend.frameon": False,
    "svg.fonttype": "none",  # text stays text, for a designer to edit
    "svg.hashsalt": "cupcast",
    "pdf.fonttype": 42,
}


def styled(draw: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Draw in the house style, whatever the user's own matplotlib settings, and leave those as they are."""

    @wraps(draw)
    def in_style(*args: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        with style.context(SETTINGS, after_reset=True), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")
            return draw(*args, **keywords)

    return in_style


@styled
def as_picture(figure: Figure, extension: str, record: Mapping[str, object]) -> bytes:
    """The file's bytes. It holds the record and no clock time, so the same result gives the same file."""
    about = "; ".join(record_lines(record))
    metadata = {
        ".png": {"Description": about},
        ".svg": {"Description": about, "Date": None},
        ".pdf": {"Subject": about, "CreationDate": None},
    }[extension]
    file, dots = io.BytesIO(), min(200, LONGEST_SIDE_PIXELS / max(figure.get_size_inches()))
    with warnings.catch_warnings(record=True) as caught:
        warnings.filterwarnings("always", "Glyph .* missing")
        figure.savefig(file, format=extension[1:], dpi=dots, metadata=metadata)
    if extension != ".svg" and any("Glyph" in str(warning.message) for warning in caught):
        add_note("Some letters are missing from the picture's font. Write an .svg, which keeps them as text.")
    return file.getvalue()


def page(width: float, height: float, title: str, subtitle: str, note: str) -> tuple[Figure, float]:
    """A figure with room of the given size between its headline and its note, and where that room starts."""
    above = [(line, 14, "bold", INK) for line in wrapped(title, width, 14, "bold")]
    above += [(line, 10, "normal", MUTED) for line in wrapped(subtitle, width, 10)]
    below = [(line, 7.5, "normal", MUTED) for line in wrapped(note, width, 7.5)]
    head, foot = (
        MARGIN + sum(line[1] / 48 for line in lines) + 0.12 if lines else MARGIN for lines in (above, below)
    )
    figure = Figure((width + 2 * MARGIN, head + height + foot))
    for top, lines in ((foot + height + head - MARGIN, above), (foot - 0.12, below)):
        for text, size, weight, colour in lines:
            top -= size / 48
            place = figure.dpi_scale_trans
            figure.text(
                MARGIN, top + size / 144, text, size=size, weight=weight, color=colour, transform=place
            )
    return figure, foot


def room(figure: Figure, width: float, height: float, foot: float) -> tuple[float, float, float, float]:
    whole_width, whole_height = figure.get_size_inches()
    return MARGIN / whole_width, foot / whole_height, width / whole_width, height / whole_height


def sheet(width: float, height: float, title: str, subtitle: str, note: str) -> tuple[Figure, Axes]:
    """A blank to draw tables on, measured in inches from its top left corner."""
    figure, foot = page(width, height, title, subtitle, note)
    axes = figure.add_axes(room(figure, width, height, foot), xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    return figure, axes


def chart(width: float, height: float, title: str, subtitle: str, note: str) -> Figure:
    """A figure whose axes will arrange themselves between the headline and the note."""
    figure, foot = page(width, height, title, subtitle, note)
    figure.set_layout_engine(
        ConstrainedLayoutEngine(rect=room(figure, width, height, foot), h_pad=0.08, wspace=0.05)
    )
    return figure


def panels(
    count: int, size: tuple[float, float], title: str, subtitle: str, note: str, across: int = 3
) -> tuple[Figure, list[Axes]]:
    across = 2 if count == 4 and across == 3 else min(count, across)
    down, zoom = ceil(count / across), max(1, 6 / (across * size[0]))
    figure = chart(across * size[0] * zoom, down * size[1] * zoom**0.5, title, subtitle, note)
    return figure, [figure.add_subplot(down, across, number + 1) for number in range(count)]


def text_width(text: str, size: float = TYPE_SIZE, weight: str = "normal") -> float:
    font = FontProperties(size=size, weight=weight)
    return text_to_path.get_text_width_height_descent(text, font, ismath=False)[0] / 72


def wrapped(text: str, width: float, size: float, weight: str = "normal") -> list[str]:
    lines = []
    for paragraph in filter(str.strip, map(printable, text.splitlines())):
        needed = max(text_width(paragraph, size, weight), 0.01)
        letters = len(paragraph) if needed <= width else int(0.94 * len(paragraph) * width / needed)
        lines += textwrap.wrap(paragraph, max(letters, 1))
    return lines


def label(name: object, most: int = 40) -> str:
    """A user's text, safe and short enough to draw."""
    text = printable(str(name))
    return text if len(text) <= most else f"{text[: most - 1]}…"

"""Names and numbers as short English texts, which a `Language` then adapts."""

import re
from math import isinf
from typing import Literal

from .messages import printable

# "chance" is a probability shown as a percentage, and as 0% or 100% only if it is exactly 0 or 1.
# "change" is a signed difference of chances, and an integer is a number of decimals.
Style = Literal["chance", "change"] | int

ACRONYMS = {"aic", "bic", "edf", "mc", "rps", "sd", "se", "trps"}


def heading(name: str) -> str:
    """`round_of_16` becomes "Round of 16". A name not written that way, such as a team's, is kept."""
    if not re.fullmatch("[a-z][a-z0-9_]*", name):
        return printable(name)
    words = re.sub(r"(team|win|mean|goals|odds|advance)([12])$", r"\1_\2", name).split("_")
    text = " ".join(word.upper() if word in ACRONYMS else word for word in words)
    text = re.sub(r"\b(quarter|semi|play) ?(?=final|off)", r"\1-", text)
    return text[0].upper() + text[1:]


def number_text(number: float, style: Style | None = None) -> str:
    if number != number:
        return ""
    if isinf(number):
        return str(number)
    if style == "chance":
        return chance_text(number)
    if style == "change":
        return f"{100 * number:+.1f}" if abs(number) >= 0.0005 else "0.0"
    if abs(number) >= 1e12 or (style is None and 0 < abs(number) < 0.001):
        return f"{number:.1e}"
    if style is None and 0 < abs(number) < 0.01:
        return f"{number:.5f}"  # three decimals would leave one digit
    return f"{number:z.{3 if style is None else style}f}"


def chance_text(chance: float, decimals: int = 1) -> str:
    """A percentage that is 0% only for the impossible and 100% only for the certain."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    step = 0.01 / 10**decimals
    text = f"{chance:z.{decimals}%}"
    rounded = float(text[:-1])
    if rounded == 0:
        return f"<{step:.{decimals}%}"
    return f">{1 - step:.{decimals}%}" if rounded == 100 else text

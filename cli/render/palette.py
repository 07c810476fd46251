"""Colours for the terminal and pictures. All stay apart for colour-blind readers."""

INK = "#1b1f24"
MUTED = "#5c6670"
GREYED = "#8a939c"
GREY = "#b9c0c7"
FAINT = "#e6e9ec"
BLUE = "#0b62a4"
ORANGE = "#d55e00"
# After Okabe and Ito, without their yellow, which is too pale for a line on white.
LINES = (BLUE, ORANGE, "#009e73", "#cc79a7", "#e69f00", "#56b4e9", INK)
# One hue from light to dark, so that it also reads in black and white.
BLUES = (244, 248, 251), (110, 168, 212), (10, 58, 110)
ORANGES = (244, 248, 251), (235, 140, 70), (105, 35, 0)


def shade(share: float) -> tuple[str, str]:
    """The fill for a share from 0 to 1, and the ink that reads on it.

    Small shares are spread apart, and a negative one is orange.
    """
    lightest, middle, darkest = ORANGES if share < 0 else BLUES
    depth = 2 * min(abs(share), 1) ** 0.7 if share == share else 0
    start, end, step = (lightest, middle, depth) if depth < 1 else (middle, darkest, depth - 1)
    fill = "".join(f"{round(low + step * (high - low)):02x}" for low, high in zip(start, end, strict=True))
    return f"#{fill}", "#ffffff" if depth > 1.425 else "#000000"

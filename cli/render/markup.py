"""Markdown and LaTeX: tables to paste into an article, with the record in comments."""

import re

from rich.cells import cell_len

from .cells import readable_columns
from .messages import printable
from .output import Output, Table
from .record import record_lines
from .terminal import pad

# An underscore inside a word, and a `<` before a digit, as in "<0.1%", mean nothing in Markdown.
MARKDOWN_SIGNS = re.compile(r"[\\`*\[\]|$~]|(?<![^\W_])_|_(?![^\W_])|^[#>](?!\d)")
HTML_SIGNS = re.compile(r"<(?![\d.]+%?$)|&(?=#?\w+;)")
LATEX_SIGNS = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {sign: f"{{{sign}}}" for sign in "[]*"}  # at the start of a row, the `\\` before would take these
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
    }
)
ROWS_ON_A_PAGE = 48


def as_markdown(output: Output) -> str:
    record = "\n".join(record_lines(output.record)).replace("<", "&lt;").replace(">", "&gt;")
    return "\n\n".join([*map(markdown_table, output.tables), f"<!--\n{record}\n-->"]) + "\n"


def markdown_text(text: str) -> str:
    escaped = MARKDOWN_SIGNS.sub(r"\\\g<0>", printable(text))
    return HTML_SIGNS.sub(lambda found: "&lt;" if found[0] == "<" else "&amp;", escaped)


def markdown_table(table: Table) -> str:
    columns = []
    for column in readable_columns(table):
        texts = [markdown_text(text) for text in (column.heading, *column.cells)]
        width = max(3, *map(cell_len, texts))
        heading, *cells = (pad(text, width, column.numeric) for text in texts)
        rule = "-" * (width - 1)
        columns.append([heading, f"{rule}:" if column.numeric else f":{rule}", *cells])
    rows = "\n".join(f"| {' | '.join(row)} |" for row in zip(*columns, strict=True))
    title = table.title and f"### {markdown_text(table.title)}"
    lead, caption = (map(markdown_text, text.splitlines()) for text in (table.lead, table.caption))
    return "\n\n".join(filter(None, [title, *lead, rows, *caption]))


def as_latex(output: Output) -> str:
    comments = [r"Needs \usepackage{booktabs,longtable}.", *record_lines(output.record)]
    return "\n\n".join(["\n".join(f"% {line}" for line in comments), *map(latex_table, output.tables)]) + "\n"


def latex_text(text: str) -> str:
    return re.sub(r"^-(?=[\d.]+$)", "$-$", printable(text).translate(LATEX_SIGNS))


def latex_table(table: Table) -> str:
    """A float, or a `longtable` if it would run off the page."""
    columns = readable_columns(table)
    if not columns:
        return latex_text(table.lead)
    align = "".join("r" if column.numeric else "l" for column in columns)
    texts = zip(*([column.heading, *column.cells] for column in columns), strict=True)
    headings, *rows = [" & ".join(map(latex_text, row)) + r" \\" for row in texts] or [""]
    title = table.title and rf"\caption{{{latex_text(table.title)}}}"
    caption = table.caption and rf"\par\smallskip{{\footnotesize {latex_text(table.caption)}\par}}"
    head, body = [r"\toprule", headings, r"\midrule"], [*rows, r"\bottomrule"]
    if len(rows) > ROWS_ON_A_PAGE:
        lines = [rf"\begin{{longtable}}{{{align}}}", title and rf"{title} \\", *head, r"\endfirsthead"]
        lines += [*head, r"\endhead", *body, r"\end{longtable}", caption]
    else:
        lines = [r"\begin{table}[htbp]", r"\centering\small", title, rf"\begin{{tabular}}{{{align}}}"]
        lines += [*head, *body, r"\end{tabular}", caption, r"\end{table}"]
    return "\n".join(filter(None, [latex_text(table.lead), *lines]))

"""The forms in which a reply may give a grid, and those in which it gives none."""


def typed(rows, between=" "):
    return "\n".join(between.join(map(str, row)) for row in rows)


def tagged(rows):
    return f"Let me think.\n<answer>\n{typed(rows)}\n</answer>"


def each_row(rows, form, between=" ", first=1):
    """`form` has a place for the row's `number`, its `letter` and its `cells`."""
    return "\n".join(
        form.format(number=first + at, letter=chr(ord("A") + at), cells=cells)
        for at, cells in enumerate(typed(rows, between).splitlines())
    )


REMARKS = (
    " ✓",
    "✔️",
    " ✅ done",
    " OK",
    " (ok)",
    " (2 regions: both whole)",
    " ({number})",
    " - only one way",
    " — the 2 grows down",
    "  <- 3 cells, as 1 + 2 = 3",
    " → checked",
    " # 2 blocks",
    " // 4 of them",
    ", which fits",
    ": fine",
    " [ok]",
    " \\checkmark",
)


def layouts(rows):
    """The same grid, written in many ways."""
    columns = [str(number + 1) for number in range(len(rows[0]))]
    heading, numbered = " ".join(columns), each_row(rows, "{number} {cells}")
    for remark in REMARKS:
        for start in ("", "Row {number}: ", "{number} ", "- "):
            yield each_row(rows, start + "{cells}" + remark)
        yield each_row(rows, "{cells}" + remark, "")
        yield typed(rows) + remark.format(number=1)
    for above in ("", f"  {heading}\n", f"0 {heading}\n", f"r\\c {heading}\n"):
        yield above + numbered
    yield f"  {heading}\n{each_row(rows, '{number} {cells} {number}')}\n  {heading}"
    yield f"  {''.join(columns)}\n{each_row(rows, '{number} {cells}', '')}"
    yield f"{heading}\n{each_row(rows, '{cells}   {number}')}"
    yield each_row(rows, "{number} {cells}", first=0)
    yield each_row(rows, "{letter} {cells}")
    yield each_row(rows, "{number} {cells}\n")
    yield f"{typed(rows)}\n{heading} are the columns that I checked."
    yield f"{typed(rows)}\n\n" + each_row(zip(*rows, strict=True), "Column {number}: {cells} ✓")
    table = each_row(rows, "| {number} | {cells} |", " | ").replace(".", " ")
    yield f"|   | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}\n{table}"
    for signs in ("□·", "■·", "□."):
        for between in (" ", ""):
            yield typed(rows, between).translate(str.maketrans("o.", signs))


THINKING = (
    ("<think>", "</think>"),
    ("", "</think>"),
    ("<THINKING>", "</THINKING>"),
    ("<reasoning>", "</reasoning>"),
    ("[THINK]", "[/THINK]"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
)


def after_thinking(draft, final):
    for start, end in THINKING:
        for form in (typed, tagged):
            yield f"{start}\n{form(draft)}\nNo, that is wrong.\n{end}{final}"

"""The question: the rules, the grid, and how to answer."""

from omino.core.puzzle import Puzzle
from omino.core.words import counted
from omino.genres import genre_of

_OPENING = "Solve this"
_PICTURE = (
    "The picture shows the grid. The numbers outside it, along its top and its left side, only"
    " count its columns and rows."
)


def prompt_for(puzzle: Puzzle, *, with_picture: bool = False) -> str:
    """A prompt that goes with a picture says how to read that, and gives nothing that it shows."""
    prompting = genre_of(puzzle).prompting()
    rows, columns = counted(puzzle.height, "row"), counted(puzzle.width, "column")
    paragraphs = [
        f"{_OPENING} {puzzle.genre.capitalize()} puzzle. Its grid has {rows} and {columns}.",
        prompting.rules,
        *([_PICTURE, *prompting.pictured(puzzle)] if with_picture else prompting.printed(puzzle)),
        f"End your reply with the finished grid between <answer> and </answer>: {rows} from the"
        f" top, each on its own line, with a space between cells. {prompting.answer_form}",
    ]
    return "\n\n".join(paragraphs)


def poses_another_puzzle(puzzle: Puzzle, prompt: object) -> bool:
    """Whether a text is one of these prompts, but for another grid or other rules.

    One that a user has written, or has added to at either end, is not judged.
    """
    prompting = genre_of(puzzle).prompting()
    return (
        isinstance(prompt, str)
        and prompt.startswith(_OPENING)
        and prompting.rules in prompt
        and prompt.endswith(prompting.answer_form)
        and prompt != prompt_for(puzzle, with_picture=_PICTURE in prompt)
    )

"""Importing this registers each genre with reasoning-gym, under the genre's name."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar

from omino.api.generate import Made, generate
from omino.api.parse import parse
from omino.api.task import Task, task
from omino.core.errors import OptionError
from omino.core.grade import TIERS
from omino.core.integers import whole
from omino.generator.recipe import LARGEST_MADE_SIDE
from omino.genres import genre_named
from omino.tasks.prompt import prompt_for

try:
    from reasoning_gym import register_dataset
    from reasoning_gym.coaching import BaseCurriculum, RangeAttributeDefinition
    from reasoning_gym.dataset import ProceduralDataset
except ModuleNotFoundError as error:
    error.add_note(
        "omino.gym needs reasoning-gym: install omino with pip install '.[gym]', which needs a C"
        " compiler"
    )
    raise

# Smaller grids have too few puzzles, and none of the harder grades.
_SMALLEST_SIDE = 4
# On a small grid, a code may fail to give the wanted grade.
_CODES_TO_TRY = 10


@dataclass
class Config:
    """Tiers count from 1 for `easy` to 4 for `expert`. `size` is the number of puzzles."""

    min_side: int = 5
    max_side: int = 7
    min_tier: int = 1
    max_tier: int = 2
    style: str | None = None
    seed: int | None = None
    size: int = 500
    variant: str | None = None
    theme: str | None = None

    def options(self) -> dict[str, Any]:
        """The options of `generate` that all entries share."""
        return {"style": self.style, "variant": self.variant, "theme": self.theme}

    def validate(self) -> None:
        for name, least, most in (
            ("side", _SMALLEST_SIDE, LARGEST_MADE_SIDE),
            ("tier", 1, len(TIERS)),
        ):
            low, high = (whole(getattr(self, f"{end}_{name}")) for end in ("min", "max"))
            if low is None or high is None or not least <= low <= high <= most:
                raise OptionError(
                    f"min_{name} and max_{name} must be whole numbers from {least} to {most},"
                    " the smaller first"
                )


class Dataset(ProceduralDataset):  # type: ignore[misc]
    genre: ClassVar[str]

    def __init__(self, config: Config) -> None:
        super().__init__(config=config, seed=config.seed, size=config.size)
        self._sides = _possible_sides(self.genre, config)

    @property
    def category(self) -> str:
        return "games"

    def __getitem__(self, index: int) -> dict[str, Any]:
        made, config = self._made(index), self.config
        return {
            "question": prompt_for(made.puzzle),
            "answer": "\n".join(" ".join(map(str, row)) for row in made.answer),
            "metadata": {
                "source_dataset": self.genre,
                "source_index": index,
                "url": made.puzzle.url,
                "variants": list(made.puzzle.variants),
                "theme": made.theme,
                "side": made.puzzle.width,
                "grade": made.grade.value,
                "rating": made.rating,
                "code": made.code,
                "generator": made.generator,
                "difficulty": {
                    "side": (config.min_side, config.max_side),
                    "tier": (config.min_tier, config.max_tier),
                },
            },
        }

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        return _task_of(entry["metadata"]["url"]).score(answer).reward

    def _made(self, index: int) -> Made:
        """The entries go through every pairing of side and tier in turn."""
        config = self.config
        sides = self._sides
        tiers = TIERS[config.min_tier - 1 : config.max_tier]
        side, tier = sides[index // len(tiers) % len(sides)], tiers[index % len(tiers)]
        options = config.options()
        for attempt in range(_CODES_TO_TRY):
            code = f"gym-{self.seed}-{index}-{attempt}"
            try:
                return generate(self.genre, size=side, difficulty=tier, code=code, **options)
            except OptionError as error:
                failure = error
        raise failure


class Curriculum(BaseCurriculum):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(type(self).__name__, Config)
        self._define_attributes(
            _range("side", [5, 6, 8, 10], "The number of cells along each side of the grid"),
            _range("tier", [1, 2, 3, 4], "The grade, from 1 for easy to 4 for expert"),
        )


class EvolominoDataset(Dataset):
    genre = "evolomino"


class FillominoDataset(Dataset):
    genre = "fillomino"


def _possible_sides(genre: str, config: Config) -> list[int]:
    """A variant may leave some sides no answer, as all-even does the odd ones."""
    sides, refusals = [], []
    for side in range(config.min_side, config.max_side + 1):
        try:
            genre_named(genre).recipe({"size": side, **config.options()})
            sides.append(side)
        except OptionError as refusal:
            refusals.append(refusal)
    if not sides:
        raise refusals[0]
    return sides


def _range(name: str, levels: list[int], description: str) -> Any:
    return RangeAttributeDefinition(
        name=name,
        levels=levels,
        description=description,
        lower_field_name=f"min_{name}",
        upper_field_name=f"max_{name}",
    )


@lru_cache(maxsize=1024)
def _task_of(url: str) -> Task:
    """A trainer scores many replies to each puzzle, often in another process than made it."""
    return task(parse(url))


for _dataset in (EvolominoDataset, FillominoDataset):
    register_dataset(_dataset.genre, _dataset, Config, Curriculum)

"""The keyword arguments that both families share: the command's flags, with underscores."""

import os
from collections.abc import Iterable
from typing import Any, Literal, TypedDict

Language = Literal["en", "zh"]
Status = Literal["solved", "unsolvable", "undecided"]
Level = Literal["easy", "medium", "hard", "expert"]
Span = int | tuple[int, int] | range | str
"""One number, both ends as `(1, 13)` or `"1..13"`, or `range(1, 14)`."""


class Limits(TypedDict, total=False):
    time_limit: float
    """Seconds for one puzzle."""
    memory_limit: int
    """Megabytes for one puzzle."""
    threads: int
    """0 means all cores."""
    lang: Language


class Listing(TypedDict, total=False):
    all: bool
    limit: int


class Checking(TypedDict, total=False):
    strict: bool
    require_tags: bool


class Dealing(TypedDict, total=False):
    count: int | Literal["all"]
    seed: int
    generator: int
    level: str
    difficulty: tuple[float, float] | str
    exclude: str | os.PathLike[str] | Iterable[Any]
    """Puzzles that are never dealt: a list, a table, or the path of a file."""
    one_solution: bool
    unsolvable: float
    split: Literal["train", "validation", "test", "all"]
    shard: str

"""The rules of a number puzzle, and the keyword arguments of each function."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypedDict

from suan import _native
from suan._engine import BaseRules, game_cache
from suan._options import Checking, Dealing, Limits, Listing, Span
from suan._values import Number

if TYPE_CHECKING:
    from typing_extensions import Unpack

Card = SupportsIndex | Number | str
Use = Literal["all", "any"]
Values = Literal["rational", "integer", "natural", "positive"]

game_for = game_cache("numbers", _native.NumbersGame)


class RuleFlags(TypedDict, total=False):
    use: Use
    values: Values
    ops: str
    fixed_order: bool
    no_brackets: bool
    faces: Literal[10, "10", "rank"]
    closest: bool


@dataclass(frozen=True, init=False)
class Rules(BaseRules):
    """A preset and flags that override it, such as `Rules("countdown", ops="+-*")`."""

    __module__ = "suan.numbers"

    preset: str
    use: Use
    values: Values
    ops: str
    fixed_order: bool
    no_brackets: bool
    faces: Literal["10", "rank"]
    closest: bool

    def __init__(self, preset: str = "24", **flags: Unpack[RuleFlags]) -> None:
        self._fill(game_for({"rules": preset, **flags}).rules())


class RuleOptions(RuleFlags, total=False):
    rules: str | Rules | None


class Options(RuleOptions, Limits, total=False):
    pass


class SolveOptions(Options, Listing, total=False):
    pass


class ReachOptions(SolveOptions, total=False):
    targets: Span


class CheckOptions(Options, Checking, total=False):
    pass


class HintOptions(Options, total=False):
    no_winning: bool


class TraceOptions(Options, total=False):
    strategy: Literal["dfs", "bfs", "human"]
    style: Literal["steps", "sos"]
    seed: int
    breadth: int
    max_steps: int


class DeckOptions(Options, total=False):
    deck: Collection[Card] | str
    range: Span
    large: int
    targets: Span
    target: int


class CensusOptions(DeckOptions, total=False):
    size: int


class DrawOptions(Options, total=False):
    solution: bool


class RateOptions(Options, total=False):
    generator: int


class GenerateOptions(DeckOptions, Dealing, total=False):
    size: Span
    shuffle: bool
    split_by: Literal["puzzle", "hand"]
    needs_fractions: bool
    no_trivial: bool


def rules_in(options: Mapping[str, Any]) -> Rules:
    flags = {name: options[name] for name in RuleOptions.__optional_keys__ if name in options}
    return Rules._from(game_for(flags).rules())

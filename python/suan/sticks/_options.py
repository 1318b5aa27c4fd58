"""The rules of a matchstick puzzle, and the keyword arguments of each function."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from suan import _native
from suan._engine import BaseRules, game_cache
from suan._options import Checking, Dealing, Limits, Listing, Span

if TYPE_CHECKING:
    from typing_extensions import Unpack

Action = Literal["move", "add", "remove"]
Matches = Span | None
"""A number of matches, a range such as `(1, 2)` or "1..2", or "fewest"."""

CHANGE_OPTIONS: dict[Action, str] = {"move": "moves", "add": "add", "remove": "remove"}

game_for = game_cache("sticks", _native.SticksGame)


class RuleFlags(TypedDict, total=False):
    ops: str
    leading_zeros: bool
    upside_down: bool
    font: str | PathLike[str]
    """A name, the `Path` of a font file, or that file's text."""
    chains: bool


@dataclass(frozen=True, init=False)
class Rules(BaseRules):
    """A preset and flags that override it, such as `Rules("digits", leading_zeros=True)`."""

    __module__ = "suan.sticks"

    preset: str
    ops: str
    leading_zeros: bool
    upside_down: bool
    font: str
    chains: bool = False

    def __init__(self, preset: str = "classic", **flags: Unpack[RuleFlags]) -> None:
        self._fill(game_for({"rules": preset, **flags}).rules())

    def glyphs(self) -> dict[str, tuple[str, ...]]:
        """The sticks of each symbol of the font."""
        return game_for({"rules": self}).glyphs()

    def _options(self) -> dict[str, Any]:
        options = BaseRules._options(self)
        # The preset brings this font, and a Roman puzzle may then bring its own.
        if self.font == "standard":
            del options["font"]
        return options


class RuleOptions(RuleFlags, total=False):
    rules: str | Rules | None


class PuzzleOptions(RuleOptions, total=False):
    moves: Matches
    add: Matches
    remove: Matches


class Options(PuzzleOptions, Limits, total=False):
    pass


class SolveOptions(Options, Listing, total=False):
    pass


class CheckOptions(Options, Checking, total=False):
    pass


class HintOptions(Options, total=False):
    no_winning: bool


class DrawOptions(Options, total=False):
    solution: bool
    answer: str
    animate: bool
    labels: bool
    places: bool


class RateOptions(Options, total=False):
    generator: int


class GenerateOptions(Options, Dealing, total=False):
    shape: str
    signs: str
    digits: Span


class ExtremeOptions(Options, total=False):
    matches: int
    """In place of a number: a box of so many matches."""


class BuildOptions(RuleOptions, Limits, Listing, total=False):
    shape: str
    signs: str
    digits: Span


class CensusOptions(RuleOptions, Limits, total=False):
    digits: Span
    moves: Span
    add: Span
    remove: Span


def rules_in(options: Mapping[str, Any], equation: str = "") -> Rules:
    """With an equation as records give it, the font is the one that it was read in."""
    flags = {name: options[name] for name in RuleOptions.__optional_keys__ if name in options}
    game = game_for(flags)
    return Rules._from(game.read(equation)[1] if equation[-1:].isalpha() else game.rules())


def change_option(action: Action, moves: int | None, most_moves: int | None) -> dict[str, Any]:
    """The keyword argument that asks for this."""
    if moves is None:
        return {CHANGE_OPTIONS[action]: "fewest"}
    return {CHANGE_OPTIONS[action]: moves if most_moves is None else (moves, most_moves)}


def action_in(options: Mapping[str, Any]) -> Action:
    named = (action for action, name in CHANGE_OPTIONS.items() if options.get(name) is not None)
    return next(named, "move")

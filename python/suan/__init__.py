"""An exact engine for arithmetic puzzles: 24, Countdown and matchstick equations.

>>> import suan
>>> suan.numbers.solve([3, 3, 8, 8]).solutions
['8/(3-8/3)']
>>> suan.sticks.solve("6+4=4").count
2
"""

from suan import _native, cluster, data, numbers, rewards, sticks
from suan._engine import GENERATOR_VERSION
from suan._values import Error, Number, Undecided

__version__: str = _native.VERSION

__all__ = [
    "GENERATOR_VERSION",
    "Error",
    "Number",
    "Undecided",
    "cluster",
    "data",
    "numbers",
    "rewards",
    "sticks",
]

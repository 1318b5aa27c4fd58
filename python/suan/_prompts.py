"""Prompts that are made from a puzzle's rules, so that they can't contradict the checker."""

from suan import numbers, sticks
from suan._options import Language
from suan._values import Error, number_text

NO_SOLUTION = {"en": "no solution", "zh": "无解"}

# Each phrase is in English, then Chinese.
_PHRASES = {
    "make": ("Make {1} from the numbers {0}.", "用 {0} 这些数算出 {1}。"),
    "use all": ("Use every number exactly once.", "每个数恰好用一次。"),
    "use any": (
        "Use one or more of the numbers, each at most once.",
        "选用其中一个或几个数，每个数至多用一次。",
    ),
    "order": ("Keep the numbers in the order given.", "数的先后顺序不能改变。"),
    "ops": ("The only operations are {0}.", "只能使用这些运算：{0}。"),
    "^": ("^ (power)", "^（乘方）"),
    "r": ("sqrt() (a square root that is exact)", "sqrt()（能开尽的平方根）"),
    "!": ("! (factorial)", "!（阶乘）"),
    "j": (
        "writing given numbers side by side (4 and 4 make 44)",
        "把给出的数并排写成一个数（4 和 4 写成 44）",
    ),
    "negate": ("A minus sign may not negate a value.", "不能用负号把一个值变成它的相反数。"),
    "brackets": ("Brackets are allowed.", "可以使用括号。"),
    "no brackets": (
        "Brackets are not allowed, and the usual precedence holds.",
        "不能使用括号，按通常的运算顺序计算。",
    ),
    "rational": ("A step may give a fraction or a negative number.", "中间结果可以是分数或负数。"),
    "integer": (
        "Every step must give a whole number, which may be negative.",
        "每一步的结果必须是整数，可以是负数。",
    ),
    "natural": ("Every step must give a whole number, 0 or more.", "每一步的结果必须是非负整数。"),
    "positive": ("Every step must give a whole number, 1 or more.", "每一步的结果必须是正整数。"),
    "expression": ("the expression", "算式"),
    "equation": ("the new equation", "新的等式"),
    "matches": ("The equation {0} is made of matches.", "等式 {0} 是用火柴摆成的。"),
    "glyphs": ("Each symbol has matches in these places: {0}.", "各符号的火柴位置如下：{0}。"),
    "segments": (
        "In a digit, a is the top, b upper right, c lower right, d the bottom, e lower left, "
        "f upper left and g the middle.",
        "数字中，a 是上，b 是右上，c 是右下，d 是下，e 是左下，f 是左上，g 是中间。",
    ),
    "roman": ("Numbers are Roman numerals in their usual form.", "数用规范的罗马数字表示。"),
    "move": ("Move {0} to make a true equation.", "移动{0}，使等式成立。"),
    "add": ("Add {0} to make a true equation.", "添加{0}，使等式成立。"),
    "remove": ("Remove {0} to make a true equation.", "拿走{0}，使等式成立。"),
    "one": ("exactly 1 match", "恰好 1 根火柴"),
    "several": ("exactly {0} matches", "恰好 {0} 根火柴"),
    "fewest": ("as few matches as possible, and at least one,", "尽可能少的火柴（至少 1 根）"),
    "digits": ("Only the numbers may change; every sign stays.", "只能改变数，运算符和等号不变。"),
    "mathsticks": (
        "The numbers may change, and + and - may turn into each other. Other signs stay.",
        "可以改变数，+ 和 - 可以互变，其他符号不变。",
    ),
    "classic": (
        "The numbers may change, and a sign may turn into any of {0}, leaving exactly one =.",
        "可以改变数，符号可以变成 {0} 中的任何一个，最后只能有一个等号。",
    ),
    "slots": (
        "A digit stays a digit, and no symbol may appear or vanish.",
        "数字只能变成数字，不能增加或去掉符号。",
    ),
    "letters": ("Letters may appear or vanish within a number.", "一个数中可以增加或去掉字母。"),
    "free": (
        "Symbols may appear in gaps, vanish, or turn from digits into signs and back, and a side "
        "may start with a minus. The signs are {0}, with exactly one =.",
        "可以在空隙处摆出新符号，可以去掉符号，数字和运算符可以互变，等号任一边都可以以负号开头。"
        "可用的符号是 {0}，最后只能有一个等号。",
    ),
    "zeros": ("A number may have leading zeros.", "多位数可以以 0 开头。"),
    "no zeros": ("No number may have a leading zero.", "多位数不能以 0 开头。"),
    "turned": (
        "An equation also counts if it is true when turned upside down.",
        "倒过来看成立的等式也算。",
    ),
    "answer": (
        'End with {0} between <answer> and </answer>, or with "{1}" there if none exists.',
        "最后把{0}写在 <answer> 和 </answer> 之间；如果不存在，就在那里写“{1}”。",
    ),
}


class _Writer:
    def __init__(self, lang: Language) -> None:
        if lang not in NO_SOLUTION:
            raise Error(f"lang is en or zh, not {lang!r}")
        self._is_chinese = lang == "zh"

    def say(self, key: str, *parts: object) -> str:
        return _PHRASES[key][self._is_chinese].format(*parts)

    def paragraph(self, sentences: list[str]) -> str:
        return ("" if self._is_chinese else " ").join(sentences)


def _numbers_sentences(puzzle: numbers.Puzzle, writer: _Writer) -> list[str]:
    rules, say = puzzle.rules, writer.say
    # An expression writes a negative number or a fraction in brackets.
    texts = [number_text(number) for number in puzzle.numbers]
    hand = ", ".join(text if text.isdigit() else f"({text})" for text in texts)
    operations = ", ".join(sign if sign in "+-*/" else say(sign) for sign in rules.ops)
    return [
        say("make", hand, number_text(puzzle.target)),
        say(f"use {rules.use}"),
        *([say("order")] if rules.fixed_order else []),
        say("ops", operations),
        *([say("negate")] if "-" in rules.ops else []),
        say("no brackets" if rules.no_brackets else "brackets"),
        say(rules.values),
    ]


def _sticks_sentences(puzzle: sticks.Puzzle, writer: _Writer) -> list[str]:
    rules, say = puzzle.rules, writer.say
    has_products = any(sign in puzzle.equation + rules.ops for sign in "*/")
    glyphs = {s: names for s, names in rules.glyphs().items() if has_products or s not in "*/"}
    is_roman = "I" in glyphs
    table = "; ".join(f"{symbol}: {' '.join(names)}" for symbol, names in glyphs.items())
    count = "fewest" if puzzle.moves is None else "one" if puzzle.moves == 1 else "several"
    sentences = [
        say("matches", puzzle.equation),
        say("glyphs", table),
        say("roman" if is_roman else "segments"),
        say(puzzle.action, say(count, puzzle.moves)),
        say(rules.preset, " ".join(sign for sign in glyphs if not sign.isalnum())),
    ]
    if rules.preset != "free":
        sentences.append(say("letters" if is_roman else "slots"))
    if not is_roman:
        sentences.append(say("zeros" if rules.leading_zeros else "no zeros"))
    return sentences + ([say("turned")] if rules.upside_down else [])


def prompt(puzzle: numbers.Puzzle | sticks.Puzzle, *, lang: Language = "en") -> str:
    """States a puzzle and every rule that the checker holds an answer to.

    It always offers "no solution", so it doesn't tell whether there is one.
    """
    writer = _Writer(lang)
    if isinstance(puzzle, numbers.Puzzle):
        sentences, wanted = _numbers_sentences(puzzle, writer), "expression"
    elif isinstance(puzzle, sticks.Puzzle):
        sentences, wanted = _sticks_sentences(puzzle, writer), "equation"
    else:
        raise Error(f"a prompt needs what parse or generate gives, not {type(puzzle).__name__}")
    closing = writer.say("answer", writer.say(wanted), NO_SOLUTION[lang])
    return writer.paragraph([*sentences, closing])

"""Times one call of `suan.numbers.check` and of the rewards, and checks the grades that it times.

Run it with the package installed, or with PYTHONPATH=build/release/python after `./run-tests`.
"""

import statistics
import time
from collections.abc import Callable

from suan import numbers, rewards

ROUNDS = 9


def report(name: str, grade_all: Callable[[], list[bool]], expected: list[bool]) -> None:
    seconds = []
    for _ in range(ROUNDS):
        start = time.process_time()
        grades = grade_all()
        seconds.append(time.process_time() - start)
        if grades != expected:
            raise SystemExit(f"{name} gave a wrong grade")
    print(f"{name:<28} {statistics.median(seconds) / len(expected) * 1e6:6.2f} µs an answer")


def main() -> None:
    deals = list(numbers.generate(count=10_000, seed=1, range=(1, 99), targets=(10, 99)))
    # Every other answer misses its target by one.
    expected = [index % 2 == 0 for index in range(len(deals))]
    hands = [list(deal.numbers) for deal in deals]
    targets = [deal.target + (not right) for deal, right in zip(deals, expected, strict=True)]
    answers = [str(deal.solution) for deal in deals]
    replies = [f"Assistant: <think>Let me try.</think> <answer> {a} </answer>" for a in answers]
    truths = [{"numbers": h, "target": t} for h, t in zip(hands, targets, strict=True)]

    jobs: dict[str, Callable[[], list[bool]]] = {
        "check, an expression": lambda: list(
            map(bool, map(numbers.check, hands, answers, targets))
        ),
        "check, a tagged reply": lambda: list(
            map(bool, map(numbers.check, hands, replies, targets))
        ),
        "check_many, one thread": lambda: list(
            map(bool, numbers.check_many(hands, replies, targets, threads=1))
        ),
        "rewards.tinyzero": lambda: [
            score == 1 for score in map(rewards.tinyzero, replies, truths)
        ],
    }
    for name, job in jobs.items():
        report(name, job, expected)


if __name__ == "__main__":
    main()

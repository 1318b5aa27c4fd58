import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from suan import numbers, sticks

PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]
FAR = 10**12 + 39
# Far past what any test waits for, so a call that returns has been interrupted.
LONG = {"time_limit": 3600, "memory_limit": 4096}
LONG_CALLS = {
    "solve": lambda: numbers.solve(PRIMES, FAR, all=True, **LONG),
    "threads": lambda: numbers.solve(PRIMES, FAR, all=True, threads=2, **LONG),
    "solve_many": lambda: numbers.solve_many([[1], PRIMES], FAR, all=True, **LONG),
    "check": lambda: numbers.check(PRIMES, "no solution", FAR, **LONG),
    "check_many": lambda: numbers.check_many([PRIMES], ["no solution"], FAR, **LONG),
    "census": lambda: numbers.census(range=(1, 60), size=6, **LONG),
    "sticks": lambda: sticks.census(digits=3, moves=(1, 8), rules="free", **LONG),
}


@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c_ends_a_long_call(name):
    # The timer is Python code, so it fires only if the call has released the GIL.
    timer = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            LONG_CALLS[name]()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, earlier)
    assert numbers.solve([3, 3, 8, 8])


def test_a_limit_gives_undecided():
    assert numbers.solve(PRIMES, FAR, all=True, time_limit=0.01).status == "undecided"
    assert numbers.check(PRIMES, "no solution", FAR, time_limit=0.01).correct is None


def work(seed):
    deals = list(numbers.generate(count=20, seed=seed, threads=2))
    verdicts = [numbers.check(deal, "no solution") for deal in deals]
    return deals, verdicts, numbers.solve_many(deals, all=True), sticks.solve(f"{seed}+4=4")


def test_threads_get_the_same_results():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(12))) == [work(seed) for seed in range(12)]


def test_threads_share_a_generator():
    deals = numbers.generate(count=400, seed=1)
    with ThreadPoolExecutor(4) as pool:
        ids = [deal.id for part in pool.map(list, [deals] * 4) for deal in part]
    assert sorted(ids) == sorted(deal.id for deal in numbers.generate(count=400, seed=1))


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_fork_during_a_call_can_call():
    expected = [work(seed) for seed in range(4)]
    with ThreadPoolExecutor(1) as busy:
        busy.submit(numbers.solve, PRIMES, FAR, all=True, threads=2, time_limit=0.5)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            assert pool.map_async(work, range(4)).get(timeout=120) == expected


def test_python_exits_while_a_daemon_thread_calls():
    script = """
import threading, time, suan
def spin():
    while True:
        suan.numbers.solve([1, 1, 1, 1])
        suan.numbers.solve_many([[1, 1, 1, 1]])
threading.Thread(target=spin, daemon=True).start()
time.sleep(0.05)
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)

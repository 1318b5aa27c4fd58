"""Runs clang-tidy on C++ files, several times faster than one by one.

Nearly all of its time goes to the standard headers, so files are joined into batches. Only a batch
that fails, perhaps just because two files chose the same private name, is run file by file, and
those runs alone decide.

Usage: python3 scripts/tidy.py BUILD_FOLDER FILE...
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

FILES_PER_BATCH = 8
CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"


def flags_of_all(build: Path) -> list[str]:
    """Every include folder and definition that some file is compiled with."""
    flags = {"-std=c++20": None}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        for word in shlex.split(entry["command"].replace(" -isystem ", " -isystem")):
            if word.startswith(("-I", "-isystem", "-D")):
                flags[word] = None
    return list(flags)


def tidy(flags: list[str], file: Path) -> subprocess.CompletedProcess[str]:
    command = ["clang-tidy", "--quiet", f"--config-file={CONFIG}", str(file), "--", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def movable_text(file: Path) -> str:
    """The file, with full paths for the headers that it includes from its own folder."""

    def locate(include: re.Match[str]) -> str:
        header = file.parent.resolve() / include[1]
        return f'#include "{header}"' if header.exists() else include[0]

    return re.sub(r'#include "(.*)"', locate, file.read_text(encoding="utf-8"))


def batch_passes(build: Path, flags: list[str], files: list[Path]) -> bool:
    joined = build / f"batch-{'-'.join(files[0].parts)}"
    joined.write_text("\n".join(map(movable_text, files)), encoding="utf-8")
    run = tidy(flags, joined)
    if run.returncode:
        print("a batch failed:", run.stdout.partition("\n")[0], flush=True)
    return run.returncode == 0


def main() -> int:
    build, files = Path(sys.argv[1]), sorted(map(Path, sys.argv[2:]))
    # Neighbours are the likeliest to share a name, so they go into different batches.
    count = -(-len(files) // FILES_PER_BATCH)
    batches = [files[start::count] for start in range(count)]
    flags = flags_of_all(build)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = pool.map(partial(batch_passes, build, flags), batches)
        doubted = [
            file for ok, batch in zip(passed, batches, strict=True) if not ok for file in batch
        ]
        print(f"clang-tidy: {len(files)} files, of which {len(doubted)} one by one", flush=True)
        failures = [run for run in pool.map(partial(tidy, flags), doubted) if run.returncode]
    for failure in failures:
        print(failure.stdout or failure.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())

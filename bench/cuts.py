"""Times the automatic cut against fixed ones, as whole processes, on octal codes drawn by a seed.

    python3 bench/cuts.py SEED [CODES]
"""
import csv
import itertools
import math
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Iterator

MISERE = str(Path(__file__).resolve().parent.parent / "misere")

# The model of the cut was fitted to these, so they would flatter it.
TUNED_ON = {
    "0.137", "0.77", "0.35", "0.6", "0.16", "0.4", "0.56", "0.127", "0.644", "0.14",
    "0.477", "0.64", "0.174", "0.316", "0.475", "0.442", "0.346", "0.352", "0.166", "0.425",
}

# A shorter run would mostly time the start of the JVM.
LEAST_SECONDS = 4
MOST_SECONDS = 120
LAST_HEAP = 120


def codes(seed: int) -> Iterator[str]:
    """Codes of up to three digits with a move that splits, since the others have next to no cores."""
    every = ["0." + "".join(digits).rstrip("0") for digits in itertools.product("01234567", repeat=3)]
    random.Random(seed).shuffle(every)
    return (code for code in every if re.search("[4-7]", code) and code not in TUNED_ON)


def staircase(code: str, heap: int, limit: float, *options: str) -> tuple[float, str]:
    """The seconds and the output. The seconds are infinite if it does not end well within the limit."""
    with tempfile.TemporaryDirectory() as folder:
        command = [MISERE, "staircase", "--game", code, "--to", str(heap), "--format", "csv", "--data-dir", folder]
        start = time.monotonic()
        try:
            ended = subprocess.run([*command, *options], capture_output=True, text=True, timeout=limit, check=True)
        except subprocess.SubprocessError:
            return math.inf, ""
        return time.monotonic() - start, ended.stdout


def compare(code: str) -> list[object]:
    heap, automatic, rows = 16, 0.0, ""
    while automatic < LEAST_SECONDS and heap < LAST_HEAP:
        heap += heap // 8
        automatic, rows = staircase(code, heap, MOST_SECONDS)
    chosen = int(re.findall(r"cut (\d+)", staircase(code, heap, MOST_SECONDS, "--dry-run")[1])[0])
    seconds: dict[int, float] = {}

    def race(cuts: range) -> int:
        for cut in sorted(set(cuts) & set(range(heap + 1)) - set(seconds), key=lambda cut: abs(cut - chosen)):
            limit = min([MOST_SECONDS, *seconds.values()])
            seconds[cut], same = staircase(code, heap, limit, "--cut", str(cut))
            if rows and same and same != rows:
                sys.exit(f"The rows of {code} differ at cut {cut}.")
        return min(seconds, key=seconds.__getitem__)

    stride = heap // 8
    best = race(range(chosen % stride, heap + 1, stride))
    best = race(range(best - stride // 2, best + stride // 2 + 1, max(1, stride // 2)))
    return [code, heap, chosen, f"{automatic:.1f}", best, f"{seconds[best]:.1f}", f"{automatic / seconds[best]:.2f}"]


def main() -> None:
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["code", "heap", "automatic_cut", "seconds", "best_cut", "best_seconds", "ratio"])
    for code in itertools.islice(codes(int(sys.argv[1])), int(sys.argv[2]) if sys.argv[2:] else 10):
        table.writerow(compare(code))
        sys.stdout.flush()


if __name__ == "__main__":
    main()

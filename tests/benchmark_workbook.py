"""Measure a workbook with a stray cell a million rows down: python tests/benchmark_workbook.py

The targets are 10 seconds and 400 MB, for a whole process. Needs the `xlsx` extra, and Linux.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from openpyxl import Workbook


def measure(path, stray_cell):
    book = Workbook()
    book.active.append(["Date", "Player 1", "Score 1", "Player 2", "Score 2"])
    for _ in range(100):
        book.active.append(["2026-11-06", "Anna", 5, "Boris", 3])
    book.active[stray_cell] = "stray"
    book.save(path)

    start = time.perf_counter()
    argv = [sys.executable, "-m", "ecarte_cli", "report", path]
    process = subprocess.Popen(argv, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    output = process.stdout.read()
    _, _, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    assert b"Anna" in output
    print(f"A stray cell at {stray_cell}: {seconds:.1f} s, {usage.ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for cell in ("B1000000", "XFD1048576"):
            measure(Path(folder, "season.xlsx"), cell)

"""`python -m tests.benchmarks [canvas] [engine] [--json]`."""

import argparse
import json
import os
from dataclasses import asdict
from importlib import import_module

SUITES = ("canvas", "engine")

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
parser.add_argument("suites", nargs="*", help=f"any of {', '.join(SUITES)}; by default all")
parser.add_argument("--json", action="store_true")
arguments = parser.parse_args()
if unknown := set(arguments.suites) - set(SUITES):
    parser.error(f"there is no suite {unknown.pop()}")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

figures = [
    figure
    for suite in arguments.suites or SUITES
    for figure in import_module(f"tests.benchmarks.{suite}").measure()
]
if arguments.json:
    print(json.dumps([asdict(figure) for figure in figures]))
else:
    for f in figures:
        verdict = "" if f.met else "  MISSED"
        print(f"{f.name:58}{f.ours:10.2f}{f.baseline:10.2f}{f.ratio:7.2f}x  {f.target}{verdict}")

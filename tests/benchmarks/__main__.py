"""`python -m tests.benchmarks [SUITE...] [--peer FILE] [--json]`."""

import argparse
import json
import os
from dataclasses import asdict
from importlib import import_module

SUITES = ("canvas", "stage", "play", "lan", "wifi", "engine", "start", "saves")

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
parser.add_argument("suites", nargs="*", help=f"any of {', '.join(SUITES)}; by default all")
parser.add_argument("--peer", metavar="FILE", help="boardgame.io's figures, as JSON, for `lan`")
parser.add_argument("--json", action="store_true")
arguments = parser.parse_args()
if unknown := set(arguments.suites) - set(SUITES):
    parser.error(f"there is no suite {unknown.pop()}")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["THRONEROOM_DISCOVERY"] = "off"

figures = []
for suite in arguments.suites or SUITES:
    measure = import_module(f"tests.benchmarks.{suite}").measure
    figures += measure(arguments.peer) if suite == "lan" else measure()
if arguments.json:
    print(json.dumps([asdict(figure) for figure in figures]))
else:
    for f in figures:
        verdict = "" if f.met else "  MISSED"
        beside = f"{f.baseline:10.2f}{f.ratio:7.2f}x  {f.target}{verdict}" if f.baseline else ""
        print(f"{f.name:58}{f.ours:10.2f}{beside}")

"""Runs a reader on many made-up inputs, each under a cap on memory and on processor time.

`FUZZ_SEED` gives other inputs, and `FUZZ_TIMES=10` ten times as many.
"""

import os
import re
import signal
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings

MOST_BYTES = 2**30
MOST_SECONDS = 5
LONGEST_COMPLAINT = 2000
_PYTHONS_WORDS = re.compile(
    r"NoneType|object has no|object is not|index out of range|invalid literal|unsupported operand"
    r"|could not convert|division by zero|values to unpack|argument must be|set_int_max"
    r"|positional argument|math domain|recursion depth"
)


class TooSlow(BaseException):
    """Not an Exception, so that no reader can report it as bad input."""


def fuzzed(examples, **strategies):
    marks = [
        pytest.mark.soak,
        pytest.mark.timeout(0),
        pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's"),
    ]
    limits = settings(
        max_examples=round(examples * float(os.environ.get("FUZZ_TIMES", 1))),
        phases=[Phase.generate],  # to shrink an input that hangs would take hours
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )

    def decorate(test):
        test = seed(int(os.environ.get("FUZZ_SEED", 0)))(limits(given(**strategies)(test)))
        for mark in marks:
            test = mark(test)
        return test

    return decorate


@contextmanager
def read_or_refused(*refusals):
    """What runs inside must finish within the caps, or raise one of these in a user's words."""
    with _capped():
        try:
            yield
        except refusals as error:
            for complaint in getattr(error, "problems", [error]):
                assert_clear(str(complaint))


def assert_clear(complaint):
    assert 0 < len(complaint) <= LONGEST_COMPLAINT, complaint[:200]
    assert not _PYTHONS_WORDS.search(complaint), complaint


@contextmanager
def _capped():
    import resource

    def give_up(*_):
        raise TooSlow

    held = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    before = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (held + MOST_BYTES, before[1]))
    handler = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        resource.setrlimit(resource.RLIMIT_AS, before)

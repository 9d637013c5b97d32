from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    ours: float
    baseline: float
    ratio: float
    target: str
    met: bool


def at_most(limit, name, ours, baseline):
    if baseline is None:
        return Figure(name, ours, None, None, f"<= {limit}x", None)
    return Figure(name, ours, baseline, ours / baseline, f"<= {limit}x", ours <= limit * baseline)


def at_least(limit, name, ours, baseline):
    return Figure(name, ours, baseline, ours / baseline, f">= {limit}x", ours >= limit * baseline)

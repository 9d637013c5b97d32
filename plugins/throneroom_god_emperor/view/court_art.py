"""The hall where the Court sits, drawn on a plan of `WIDE` by `HIGH`."""

from throneroom.sdk import svg

WIDE, HIGH = 1600, 1000
FLOOR = 300
BENCH_WIDTH = 450
BENCH_MIDDLES = (250, WIDE - 250)
TIERS = (385, 560, 735)
"""Where feet stand, on each row of benches."""
SCROLL = (500, 372, 600, 392)
GOLD = "#d9ae54"


def draw_hall(width: float, height: float) -> str:
    """The hall as a square picture, which covers a map of this size."""
    side = max(width, height)
    move = f"translate({(side - width) / 2:g} {(side - height) / 2:g})"
    return svg(
        side,
        side,
        f'<rect width="{side:g}" height="{side:g}" fill="#241e27"/>',
        f'<g transform="{move} scale({width / WIDE:g} {height / HIGH:g})">',
        _wall(),
        _floor(),
        *map(_side, BENCH_MIDDLES, ("#1f5f3d", "#7d1f24")),
        _throne(),
        _scroll(),
        "</g>",
    )


def _wall() -> str:
    courses = "".join(f"M0 {y}H{WIDE}" for y in range(50, FLOOR, 50))
    windows = "".join(f"M{x} 250V110q0 -60 45 -84q45 24 45 84V250Z" for x in (535, 975))
    leading = "".join(f"M{x + 45} 28V250M{x} 120h90M{x} 185h90" for x in (535, 975))
    pillars = "".join(f"M{x} 0h36v{FLOOR - 16}h8v22h-52v-22h8Z" for x in (480, 1084))
    return (
        f'<rect width="{WIDE}" height="{HIGH}" fill="#332c38"/>'
        f'<path d="{courses}" stroke="#2a2430" stroke-width="3"/>'
        f'<path d="{windows}" fill="#7fa6c4" stroke="#1c1610" stroke-width="8"/>'
        f'<path d="{leading}" stroke="#1c1610" stroke-width="5"/>'
        f'<path d="{pillars}" fill="#574d5c" stroke="#1c1610" stroke-width="3"/>'
    )


def _floor() -> str:
    joints = "".join(f"M{800 + n * 110} {FLOOR}L{800 + n * 200} {HIGH}" for n in range(-4, 5))
    joints += "".join(f"M0 {y}H{WIDE}" for y in (370, 460, 570, 700, 850))
    return (
        f'<rect y="{FLOOR}" width="{WIDE}" height="{HIGH - FLOOR}" fill="#241e27"/>'
        f'<path d="{joints}" stroke="#302935" stroke-width="3"/>'
        f'<path d="M690 {FLOOR}H910L1060 {HIGH}H540Z" fill="#571a22" stroke="#8a6a2a" '
        'stroke-width="5"/>'
    )


def _side(middle: int, colour: str) -> str:
    """A banner for the count, over three rows of benches."""
    left = middle - BENCH_WIDTH / 2
    banner = (
        f'<path d="M{left + 20} 16h410v170l-205 36l-205 -36Z" fill="{colour}" stroke="{GOLD}" '
        f'stroke-width="5"/><path d="M{left} 16h{BENCH_WIDTH}" stroke="{GOLD}" stroke-width="12" '
        'stroke-linecap="round"/>'
    )
    return banner + "".join(
        f'<rect x="{left + 8}" y="{feet - 84}" width="{BENCH_WIDTH - 16}" height="84" rx="22" '
        f'fill="{colour}" stroke="#1c1610" stroke-width="4"/><rect x="{left}" y="{feet - 4}" '
        f'width="{BENCH_WIDTH}" height="50" rx="6" fill="#3d2814" stroke="#1c1610" '
        'stroke-width="4"/>'
        for feet in TIERS
    )


def _throne() -> str:
    edge = 'stroke="#4a3008" stroke-width="5" stroke-linejoin="round"'
    return (
        '<path d="M660 0H940V290H660Z" fill="#45161d"/>'
        f'<path d="M650 0H950V24q-37 30 -75 0q-37 30 -75 0q-37 30 -75 0q-37 30 -75 0Z" {edge} '
        f'fill="{GOLD}"/>'
        '<path d="M640 276H960v26H640ZM530 302H1070v58H530Z" fill="#2b2430" stroke="#8a6a2a" '
        'stroke-width="3"/>'
        f'<path d="M716 276V70l28 26l56 -56l56 56l28 -26V276Z" fill="{GOLD}" {edge}/>'
        f'<path d="M742 240V124l58 -50l58 50V240Z" fill="#8e2430" {edge}/>'
        f'<path d="M692 276V196h40v40H868v-40h40v80Z" fill="{GOLD}" {edge}/>'
    )


def _scroll() -> str:
    x, y, wide, high = SCROLL
    rollers = "".join(
        f'<rect x="{x - 12}" y="{at}" width="{wide + 24}" height="22" rx="11" fill="#cdb684" '
        'stroke="#4a3623" stroke-width="4"/>'
        for at in (y - 6, y + high - 14)
    )
    return f'<rect x="{x}" y="{y}" width="{wide}" height="{high}" fill="#f6ecd0"/>{rollers}'

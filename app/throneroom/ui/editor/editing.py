"""What each click and key does to a draft, and undo."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count

import shapely
from shapely.affinity import translate

from throneroom.protocol.text import one_line
from throneroom.sdk import BoardPlan, Refusal, StartingPiece
from throneroom.sdk.packs.maps.filling import Shape, joined, pieces
from throneroom.sdk.packs.maps.outlines import MOST_REGIONS
from throneroom.ui.editor import pieces as starting
from throneroom.ui.editor.draft import BY_HAND, TRACED, BoardDraft, Pair, Point, Region, key, tidied

Finder = Callable[[float, float], Shape | None]
Drafts = list[tuple[BoardDraft, int | None]]

_SPOT = 45
"""The radius of a fixed place that the picture draws no line round."""
_FIXED_AREAS = 1200, 160_000
"""An outline of any other area is a detail of the art, or the space between the places."""


class Editing:
    """A draft, its history and the region that is selected. What cannot be done is a Refusal."""

    def __init__(
        self, draft: BoardDraft, plan: BoardPlan, kinds: Sequence[StartingPiece] = ()
    ) -> None:
        self.draft, self.plan, self.kinds = draft, plan, kinds
        self._selected: int | None = None
        self._last_laid: int | None = None
        self._before: Drafts = []
        self._after: Drafts = []
        self.naming = False
        """The selected region's name is being typed."""
        self._serials = count(max((region.serial for region in draft.regions), default=0) + 1)
        self._select_the_next_unlaid()

    @property
    def selected(self) -> Region | None:
        return next((r for r in self.draft.regions if r.serial == self._selected), None)

    @property
    def wanted(self) -> Region | None:
        """The one that the next outline goes to, unless that makes a new one."""
        if (region := self.selected) and not region.is_laid:
            return region
        return next(iter(self.draft.unlaid), None) if self.plan.fixed_places else None

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._after)

    def undo(self) -> None:
        self._step(self._before, self._after)

    def redo(self) -> None:
        self._step(self._after, self._before)

    def select(self, serial: int | None) -> None:
        self.finish_naming()
        self._selected = serial

    def use_picture(self, scan: str, size: Point) -> None:
        """Outlines stay only if it takes the place of a picture of its shape."""
        self.finish_naming()
        draft = self.draft
        if not (draft.scan and abs(draft.size[0] / draft.size[1] * size[1] / size[0] - 1) < 0.01):
            bare = (replace(r, shape=None, spot=None) for r in draft.regions if not r.feature)
            draft = replace(draft, size=size, regions=tuple(bare))
        self._keep(replace(draft, scan=scan, scan_is_apart=False))
        self._selected = None
        self._select_the_next_unlaid()

    def click(self, x: float, y: float, find: Finder, *, adding: bool = False) -> None:
        """Select the region there, or have one found. `adding` joins it to the selected one."""
        self.finish_naming()
        there, selected, wanted = self.draft.at(x, y), self._joined_to(), self.wanted
        if there and (nested := selected if adding else wanted) and there.nests_with(nested):
            there = None
        if adding and selected and selected.shape and there is not selected:
            self._join(selected, there, (there.shape if there else None) or self._found(x, y, find))
        elif there:
            self._selected = there.serial
        else:
            self._lay(self.draft, self._found(x, y, find), TRACED)

    def draw(self, corners: Sequence[Point], *, adding: bool = False) -> None:
        """An outline on open ground yields to its neighbours. One inside a region divides it."""
        self.finish_naming()
        drawn = shapely.Polygon(corners) if corners[2:] else shapely.Polygon()
        if not (outline := tidied(drawn.simplify(0.8))):
            raise Refusal("An outline needs three corners or more, and some room inside.")
        draft, selected = self.draft, self._joined_to()
        wanted = None if adding else self.wanted
        others = draft.beside(wanted.serial) if wanted else draft.shapes
        shared = {serial: (shape & outline).area for serial, shape in others.items()}
        if not wanted:  # the one that it is most like, and not the world round that
            shared = {s: a for s, a in shared.items() if not _has_a_rider_in(draft, s, shared)}
        under = draft[max(shared, key=shared.__getitem__)] if shared else None
        if under and under.shape and shared[under.serial] > outline.area / 2:
            if shared[under.serial] > under.shape.area * 0.85 and not adding:
                shape = draft.fitted_in(outline, BY_HAND, under.serial)
                self._keep(draft.with_region(replace(under, shape=shape)))
                self._selected = under.serial
                return
            # Without the rim that a hand leaves between its line and the region's own.
            rest = (under.shape - outline).buffer(-BY_HAND / 2).buffer(BY_HAND, join_style="mitre")
            if left := tidied(rest & (under.shape - outline)):
                draft = draft.with_region(replace(under, shape=left))
        if adding and selected and selected.shape:
            shape = draft.fitted_in(_whole(selected.shape, outline), BY_HAND, selected.serial)
            self._keep(draft.with_region(replace(selected, shape=shape)))
        else:
            self._lay(draft, outline, BY_HAND)

    def rename(self, name: str) -> None:
        """As it is typed. All the typing is one step of undo."""
        if not (region := self.selected) or not (name := one_line(name)) or name == region.name:
            return
        new_id = self.draft.free_id(name, region.serial) if region.is_new else region.id
        draft = starting.moved(self.draft, self.kinds, region, new_id)
        draft = draft.with_region(replace(region, id=new_id, name=name))
        if self.naming:
            self.draft = draft
        else:
            self._keep(draft)
        self.naming = True

    def finish_naming(self) -> None:
        """A new region with the name of one that has no outline yet is that one."""
        region, was_naming, self.naming = self.selected, self.naming, False
        if not (was_naming and region and region.is_new and region.shape):
            return
        if listed := next((r for r in self.draft.unlaid if key(r.name) == key(region.name)), None):
            draft = starting.moved(self.draft, self.kinds, region, listed.id)
            self.draft = draft.without([region.serial]).with_region(
                replace(listed, shape=region.shape)
            )
            self._selected = listed.serial

    def mark(self, column: str, whether: bool) -> None:
        self.finish_naming()
        if region := self.selected:
            cells = {**region.cells, column: "yes" if whether else "no"}
            self._keep(self.draft.with_region(replace(region, cells=cells)))

    def make_feature(self, feature: str) -> None:
        """The selected region becomes a lake, say, or with "" a region again."""
        self.finish_naming()
        if (region := self.selected) and region.feature != feature:
            name = self._free_name(feature or self.plan.noun)
            new_id = self.draft.free_id(name, region.serial)
            made = Region(region.serial, new_id, name, region.shape, {}, feature, is_new=True)
            self._keep(self._less(self.draft, [region]).with_region(made))

    def remove(self) -> None:
        """Take the selected region away. One that the rules need only loses its outline."""
        self.finish_naming()
        if (region := self.selected) and self.plan.fixed_places:
            self._keep(self.draft.with_region(replace(region, shape=None)))
        elif region:
            self._keep(self._less(self.draft, [region]))

    def skip(self) -> None:
        """Leave the place that is asked for off the picture, and ask for the next."""
        if wanted := self.wanted:
            self._selected = wanted.serial
            self._select_the_next_unlaid()

    def remove_the_unlaid(self) -> None:
        self.finish_naming()
        self._keep(self._less(self.draft, self.draft.unlaid))

    def toggle_link(self, a: int, b: int, kind: str, borders: Sequence[Pair]) -> None:
        self.finish_naming()
        for region in (self.draft[a], self.draft[b]):
            if region.feature:
                raise Refusal(f"Nothing can enter a {region.feature}.")
        self._keep(self.draft.with_link_toggled(a, b, kind, borders))

    def put(self, piece: StartingPiece, x: float, y: float) -> None:
        self.finish_naming()
        region = self.draft.at(x, y)
        on_board = 0 <= x <= self.draft.size[0] and 0 <= y <= self.draft.size[1]
        if (region and region.feature) or not (
            region or (piece.point and on_board and not self.draft.shapes)
        ):
            raise Refusal(f"Click inside a {self.plan.noun}.")
        draft = starting.put(self.draft, piece, region, x, y)
        if region and piece.mark:
            draft = draft.with_region(replace(region, cells={**region.cells, piece.mark: "yes"}))
        self._keep(draft)

    def take(self, taken: starting.PlacedPiece) -> None:
        self._keep(starting.take(self.draft, taken))

    def _joined_to(self) -> Region | None:
        """The selected region; or the last one laid, if the next is being asked for already."""
        if (region := self.selected) and region.shape:
            return region
        return next((r for r in self.draft.regions if r.serial == self._last_laid), None)

    def _found(self, x: float, y: float, find: Finder) -> Shape:
        outline = find(x, y)
        if (wanted := self.wanted) and (usual := wanted.usual):
            least = usual.area * (0.4 if wanted.carries else 0.08)
            if not (outline and least < outline.envelope.area < usual.area * 8):
                return translate(usual, x, y)
        elif self.plan.fixed_places and not (
            outline and _FIXED_AREAS[0] < outline.envelope.area < _FIXED_AREAS[1]
        ):
            return shapely.Point(x, y).buffer(_SPOT, quad_segs=6)
        if not outline:
            raise Refusal("No outline can be found there. Draw it instead.")
        if self.plan.fixed_places:  # a square's art is a part of it
            return shapely.Polygon(pieces(outline)[0].exterior)
        return outline

    def _lay(self, draft: BoardDraft, outline: Shape, reach: float) -> None:
        """It goes to the selected region if that has no outline, or else to a new one."""
        if self.plan.fixed_places and not self.wanted:
            raise Refusal(f"Every {self.plan.noun} is laid. To move one, take it off first.")
        region = self.wanted or self._new_region()
        shape = draft.fitted_in(outline, reach, region.serial)
        self._keep(draft.with_region(replace(region, shape=shape)))
        self._selected = self._last_laid = region.serial
        self._select_the_next_unlaid()

    def _new_region(self) -> Region:
        if len(self.draft.regions) >= MOST_REGIONS:
            raise Refusal(f"A map may have {MOST_REGIONS} regions at most.")
        serial, name = next(self._serials), self._free_name(self.plan.noun)
        return Region(serial, self.draft.free_id(name, serial), name, is_new=True)

    def _free_name(self, noun: str) -> str:
        first = 1 + sum(r.feature == noun or not r.feature for r in self.draft.regions if r.shape)
        names = (f"{noun.capitalize()} {n}" for n in count(1 if noun != self.plan.noun else first))
        return next(name for name in names if not self.draft.named(name))

    def _join(self, region: Region, other: Region | None, outline: Shape) -> None:
        assert region.shape
        draft = self.draft
        if other and self.plan.fixed_places:
            raise Refusal(f"That is {other.name}. Take it off first.")
        if other:
            draft = starting.moved(draft, self.kinds, other, region.id).without([other.serial])
        shape = draft.fitted_in(_whole(region.shape, outline), TRACED, region.serial)
        self._keep(draft.with_region(replace(region, shape=shape)))

    def _less(self, draft: BoardDraft, regions: Sequence[Region]) -> BoardDraft:
        for region in regions:
            draft = starting.moved(draft, self.kinds, region, "")
        return draft.without(region.serial for region in regions)

    def _select_the_next_unlaid(self) -> None:
        """Where the rules fix the places, they are asked for one after another."""
        if self.plan.fixed_places and (unlaid := [r.serial for r in self.draft.unlaid]):
            self._selected = next((s for s in unlaid if s > (self._selected or 0)), unlaid[0])

    def _keep(self, draft: BoardDraft) -> None:
        if draft != self.draft:
            self._before.append((self.draft, self._selected))
            self._after.clear()
            self.draft = draft

    def _step(self, source: Drafts, other: Drafts) -> None:
        self.naming = False
        if source:
            other.append((self.draft, self._selected))
            self.draft, self._selected = source.pop()


def _has_a_rider_in(draft: BoardDraft, serial: int, shared: dict[int, float]) -> bool:
    riders = (region for region in draft.regions if region.rides == draft[serial].id)
    return any(shared.get(rider.serial, 0) > shared[serial] / 2 for rider in riders)


def _whole(a: Shape, b: Shape) -> Shape:
    """With no seam where they meet."""
    closed = (a | b).buffer(TRACED, join_style="mitre").buffer(-TRACED, join_style="mitre")
    return joined(pieces(closed))

"""The line above the board that says what to do next."""

from throneroom.sdk import StartingPiece
from throneroom.ui.editor.draft import BoardDraft, Region, key
from throneroom.ui.editor.editing import Editing


def hint(editing: Editing, tool: str, piece: StartingPiece | None, *, linking: bool) -> str:
    draft, noun, region = editing.draft, editing.plan.noun, editing.selected
    if not (draft.scan or draft.shapes):
        return "Start with a picture of the board. Every change is saved as you make it."
    if piece:
        return f"Click where this starts: {piece.label}. A right click on a piece takes it off."
    if tool not in ("find", "draw"):
        if linking and region:
            return f"Now click the other end of the {tool} from {region.name}."
        undone = "cut it" if tool == "border" else "remove it"
        return f"Click two {noun}s to add a {tool} between them. Click a {tool}'s line to {undone}."
    wanted = editing.wanted
    if tool == "draw":
        what = _told_apart(draft, wanted) if wanted else f"a {noun}"
        inside = f"Draw inside a {noun} to divide it."
        return f"Drag round {what}, or click its corners and then the first again. {inside}"
    if not draft.scan:
        return f"Click a {noun} to rename it, or drop a scan of your own board here."
    if wanted:
        more = "Shift and a click joins more to the last one."
        enough = " Or press Play, and the game places the rest." * editing.plan.fixed_places
        return f"Click on {_told_apart(draft, wanted)}, or on a space for it. {more}{enough}"
    if editing.plan.fixed_places:
        return f"Every {noun} is laid. To move one, click it, take it off, and click where it goes."
    if region and sum(key(each.name) == key(region.name) for each in draft.regions) > 1:
        return f"Another {noun} is called {region.name} too. Give this one a name of its own."
    if region:
        joining = f"Shift and a click joins more to {region.name}."
        return f"Type its name, and click inside the next {noun}. {joining}"
    return (
        f"Click inside a {noun} to find its outline. The wheel zooms, and a drag moves the picture."
    )


def _told_apart(draft: BoardDraft, region: Region) -> str:
    """A board may have several squares of one name."""
    if region.rides:
        return f"{region.name}, in {next(r.name for r in draft.regions if r.id == region.rides)}"
    names, number = [each.name for each in draft.regions], draft.regions.index(region)
    twins = names.count(region.name) > 1
    return f"the {region.name} after {names[number - 1]}" if twins and number else region.name

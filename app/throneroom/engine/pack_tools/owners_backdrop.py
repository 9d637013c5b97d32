"""An owner's `art/backdrop`: a repainting of the game's board, or a picture of their own."""

from msgspec import structs

from throneroom.engine.pack_tools.fitting import Laying
from throneroom.engine.pack_tools.laying import laid
from throneroom.sdk import BoardPlan, Pack, Problem, Scenery, stretched, svg
from throneroom.sdk.packs.plans import BACKDROP, is_shaped_like, owners_backdrop


def with_owners_backdrop(
    scenery: Scenery, plan: BoardPlan | None, pack: Pack
) -> tuple[Scenery, Laying | None]:
    """One of the board's shape lies under the game's lettering, and any other has none."""
    if not (found := owners_backdrop(pack)):
        return scenery, None
    file, picture, shape = found
    art = {name: art for name, art in scenery.art.items() if name != BACKDROP}
    scenery, width, height = structs.replace(scenery, art=art), scenery.width, scenery.height
    if not is_shaped_like(shape, width, height):
        advice = " To play on it, lay the places on it in the board editor." * bool(plan)
        pack.pass_over(Problem(file, f"It is not the shape of the board.{advice}"))
        if plan and plan.fixed_places:
            size = max(width, height * shape), max(height, width / shape)  # no place need shrink
            laying = laid(scenery, plan, stretched(picture, 0, 0, *size), size, {})
            return laying.scenery, laying
        width, height = min(width, height * shape), min(height, width / shape)
        if plan and not plan.as_drawn:
            scenery = structs.replace(scenery, labels=[])
    left, top = (scenery.width - width) / 2, (scenery.height - height) / 2
    backdrop = svg(scenery.width, scenery.height, stretched(picture, left, top, width, height))
    return structs.replace(scenery, backdrop=backdrop), None

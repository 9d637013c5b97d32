"""An owner's `art/backdrop`: a repainting of the game's board, or a picture of their own."""

from math import sqrt
from pathlib import PurePosixPath

from msgspec import structs

from throneroom.engine.pack_tools.fitting import Laying
from throneroom.engine.pack_tools.laying import laid
from throneroom.sdk import BoardPlan, Pack, PackError, Problem, Scenery, stretched, svg

BACKDROP = "backdrop"
_ALIKE = 0.03


def with_owners_backdrop(
    scenery: Scenery, plan: BoardPlan | None, pack: Pack
) -> tuple[Scenery, Laying | None]:
    """One of the board's shape lies under the game's lettering, and any other has none."""
    if BACKDROP not in pack.art():
        return scenery, None
    paths = {name: PurePosixPath(name.casefold()) for name in sorted(pack.files)}
    *_, file = (
        n for n, path in paths.items() if (path.parent.name, path.stem) == ("art", BACKDROP)
    )
    try:
        picture, shape = pack.picture(file.casefold())
    except PackError:  # `art` has reported it
        return scenery, None
    art = {name: art for name, art in scenery.art.items() if name != BACKDROP}
    scenery, width, height = structs.replace(scenery, art=art), scenery.width, scenery.height
    if abs(shape * height / width - 1) > _ALIKE:
        advice = " To play on it, lay the places on it in the board editor." * bool(plan)
        pack.pass_over(Problem(file, f"It is not the shape of the board.{advice}"))
        height = min(width / shape, height)
        width = height * shape
        if plan and plan.fixed_places:
            height = sqrt(scenery.width * scenery.height / shape)
            width = height * shape
            laying = laid(
                scenery, plan, stretched(picture, 0, 0, width, height), (width, height), {}
            )
            return laying.scenery, laying
        if plan and not plan.as_drawn:
            scenery = structs.replace(scenery, labels=[])
    left, top = (scenery.width - width) / 2, (scenery.height - height) / 2
    backdrop = svg(scenery.width, scenery.height, stretched(picture, left, top, width, height))
    return structs.replace(scenery, backdrop=backdrop), None

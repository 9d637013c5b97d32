"""What is printed on each card."""

from collections import Counter

from throneroom.sdk import CardFace
from throneroom_space_opera.pack import rows
from throneroom_space_opera.pack.components import Components

FEATURES: dict[rows.Feature, tuple[str, str]] = {
    "capital": ("Other blocs' citizens here vote with negotiation and wealth.", "SO-42"),
    "sanctuary": ("No action here may use a guile roll.", "SO-57"),
    "fortress": ("Adversity here is simply failure.", "SO-58"),
    "hub": ("Travel from here is free.", "SO-59"),
    "archive": ("A Seek here may draw from the discards.", "SO-60"),
}
KINDS = {
    "action": ("Action", "#8c3b32"),
    "law": ("Law", "#2f5fa8"),
    "free": ("Free action", "#2c7a5a"),
    "modifier": ("Modifier", "#8a6a1f"),
    "reaction": ("Reaction", "#6a3f9a"),
}
MARKS = {rows.BY_DIE: "by die", rows.BY_CHOICE: "chosen", rows.ALL_ALIKE: "chosen as one"}


def card_faces(parts: Components) -> dict[str, CardFace]:
    faces = {card.id: _opportunity(parts, card) for card in parts.cards.values()}
    faces |= {citizen.id: _citizen(parts, citizen) for citizen in parts.citizens.values()}
    faces |= {planet.id: _planet(parts, planet) for planet in parts.planets.values()}
    for card in parts.adversities.values():
        art = card.id if card.id in parts.art else "adversity"
        faces[card.id] = CardFace(
            card.name, card.text, "Adversity", "#5c2a44", art, "SO-61", card.stand_in
        )
    return faces


def _opportunity(parts: Components, card: rows.Ability) -> CardFace:
    kind, colour = KINDS[card.kind]
    text = card.text + (f" Clock\N{NO-BREAK SPACE}−{card.clock}." if card.clock else "")
    text += " Play it before you roll." * (card.kind == "modifier")
    icon = "wealth" if card.roll == "rank" else card.roll or "star"
    art = card.id if card.id in parts.art else icon
    kind += ", Friend" if card.friend else ""
    return CardFace(card.name, text, kind, colour, art, card.rule, card.stand_in)


def _citizen(parts: Components, citizen: rows.Citizen) -> CardFace:
    powers = [f"{power.name}: {power.text}" for power in parts.powers_of[citizen.id].values()]
    home = f"Home: {parts.names[citizen.home]}." if citizen.home else "No home."
    skills = [f"{skill} {citizen.level(skill)}" for skill in rows.SKILLS if citizen.level(skill)]
    text = " ".join([f"{', '.join(skills).capitalize()}.", *powers, home])
    bloc = parts.blocs[citizen.bloc]
    kind = f"Rank {citizen.rank}"
    return CardFace(citizen.name, text, kind, bloc.colour, citizen.id, "SO-23", citizen.stand_in)


def _planet(parts: Components, planet: rows.Planet) -> CardFace:
    government, *boxes = (
        MARKS.get(mark) or parts.names[mark] for mark in (planet.government, *planet.boxes)
    )
    if planet.government == rows.ALL_ALIKE:
        boxes = ["as the government" if box == government else box for box in boxes]
        government = "chosen"
    feature, rule = FEATURES[planet.feature] if planet.feature else ("", "SO-18")
    alike = (f"{box} ×{count}" if count > 1 else box for box, count in Counter(boxes).items())
    text = f"First government: {government}. Boxes: {', '.join(alike)}. {feature}".strip()
    sector = parts.sectors[planet.sector]
    return CardFace(
        planet.name, text, sector.name, sector.colour, f"globe-{planet.id}", rule, planet.stand_in
    )

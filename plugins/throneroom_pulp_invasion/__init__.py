"""Pulp Invasion: a lone Captain hunts for the Super Weapons of the Cosmic Hegemony."""

from throneroom.sdk import BoardPlan, Box, Setting

BOX = Box(
    id="pulp-invasion",
    title="Pulp Invasion",
    blurb="Engage or Evade your way across three Sectors, and find every Super Weapon in time.",
    credit="After the game by Todd Sanders.",
    stand_ins="Every Captain, Alien, Encounter, Planet and weapon, and the icons on the dice.",
    seats=range(1, 2),
    usual_seats=1,
    length=lambda seats, options: "about 20 minutes",
    rules="throneroom_pulp_invasion.plugin:RULES",
    pack="throneroom_boards/pulp-invasion",
    art="throneroom_assets/pulp-invasion",
    plan=BoardPlan(fixed_places=True, fits_tokens=True, noun="space"),
    lesson={"difficulty": "basic"},
    settings=[
        Setting(
            "difficulty",
            "Difficulty",
            "normal",
            {"basic": "Basic", "normal": "Normal", "advanced": "Advanced"},
            "Find 4, 5 or 6 Super Weapons, among as many false leads.",
        )
    ],
)

"""What the national programme expects at each age."""

from games.counting.skills import SECTIONS, SKILLS, Section, Skill

_QUANTITIES: dict[Section, int] = {"PS": 3, "MS": 6, "GS": 10}
_ON_A_DIE: dict[Section, int] = {"PS": 3, "MS": 6, "GS": 6}
_EXPECTED: dict[Skill, dict[Section, int]] = {
    "recognise": _ON_A_DIE,
    "match": _ON_A_DIE,
    "sequence": {"PS": 6, "MS": 10, "GS": 30},
    "track": {"MS": 6, "GS": 10},
}
_BY_HAND: dict[str, dict[Section, int]] = {
    "recite": {"PS": 6, "MS": 12, "GS": 30},
    "write": {"MS": 6, "GS": 10},
}


def expected_band(skill: Skill, section: Section) -> int | None:
    """None where nothing is expected yet."""
    too_young = SECTIONS.index(section) < SECTIONS.index(SKILLS[skill].since)
    return None if too_young else _EXPECTED.get(skill, _QUANTITIES).get(section)


def expected_by_hand(topic: str, section: Section) -> int | None:
    """In what only the teacher can see. None for an item of her own."""
    return _BY_HAND.get(topic, {}).get(section)

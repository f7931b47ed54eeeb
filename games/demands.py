"""What a version takes for granted, worked out from the numbers that its rules make a child handle."""

from collections.abc import Mapping
from functools import lru_cache

from django.utils.translation import gettext as _

from games.counting.skills import BANDS, SKILLS, Skill
from games.playtest import USUAL_PLAYERS
from games.rehearsal import Rehearsal, rehearse
from games.version import Version

OPERATIONS: tuple[Skill, ...] = ("add", "decompose", "subtract", "groups")
_NEAR_TEN = 12
# Lining up two collections, or looking at pawns, can be done with no number.
_NEEDS_NO_NUMBER: tuple[Skill, ...] = ("compare", "rank", "share")


@lru_cache(maxsize=512)
def rehearsal_of(version: Version) -> Rehearsal:
    """Return what happens in a version at a usual table."""
    return rehearse(version.game(version.players_for(USUAL_PLAYERS)))


def band_worked(version: Version, skill: Skill) -> int | None:
    """Return the band that its rules reach in a skill, or None if they make no child work in it."""
    number = rehearsal_of(version).numbers.get(skill)
    if number is None:
        return None
    # Two dice pass 10 now and then, and stay near it.
    return next((band for band in BANDS if number <= (_NEAR_TEN if band == 10 else band)), BANDS[-1])


def band_below(band: int) -> int:
    return max((each for each in BANDS if each < band), default=0)


@lru_cache(maxsize=512)
def takes_for_granted(version: Version) -> Mapping[Skill, int]:
    """Return the number that a child must already manage in each skill, to follow the version's rules.

    To work in a band is to manage the one below. An operation also rests on giving and counting, up to 3
    at least, and stakes on giving 3.
    """
    granted: dict[Skill, int] = dict.fromkeys(SKILLS, 0)
    for skill in SKILLS:
        band = band_worked(version, skill)
        if band and skill not in _NEEDS_NO_NUMBER:
            bases: tuple[Skill, ...] = ("give", "count") if skill in OPERATIONS else ()
            granted[skill] = max(granted[skill], band_below(band))
            granted |= {base: max(granted[base], band_below(band), BANDS[0]) for base in bases}
    if version.has_stakes:
        granted["give"] = max(granted["give"], BANDS[0])
    return {skill: number for skill, number in granted.items() if number}


def is_within_reach(version: Version, reaches: Mapping[Skill, int | None]) -> bool:
    """Return whether a pupil manages all that it takes for granted. A reach that is not known passes."""
    known = ((reaches.get(skill), number) for skill, number in takes_for_granted(version).items())
    return all(reach is None or reach >= number for reach, number in known)


def granted_in_words(version: Version) -> list[str]:
    """Return what it takes for granted as phrases, such as « Constituer jusqu’à 3 »."""
    return [
        _("%(skill)s jusqu’à %(band)d") % {"skill": SKILLS[skill].short, "band": number}
        for skill, number in takes_for_granted(version).items()
    ]

"""The games that a page for a family may name, and the one that it offers for home."""

from collections.abc import Mapping
from functools import cache

from games.advice.advised import games_for
from games.catalogue import all_games
from games.counting.learner import Need
from games.counting.robot_questions import bands_of
from games.counting.skills import Section, Skill
from games.demands import band_worked
from games.version import Version


@cache
def name_for_families(slug: str) -> str:
    """Return a game's name, or nothing if it is no game of the catalogue or can be played for stakes."""
    rules = all_games().get(slug)
    if rules is None:
        return ""
    classic = Version(rules, "classic")
    return "" if any(each.has_stakes for each in (classic, *classic.steps)) else rules.about.name


def game_for_home(section: Section, numbers: Mapping[Skill, int | None], skill: Skill) -> Version | None:
    """Return a game for two within a pupil's reach, which works on a skill or else on taking tokens."""
    for each in (skill, "give", "recognise"):
        bands = bands_of(each)
        aimed = next((band for band in bands if band > (numbers[each] or 0)), bands[-1])
        for band in (band for band in reversed(bands) if band <= aimed):
            for advice in games_for(section, Need(each, band), reaches=[numbers]):
                if (
                    band_worked(advice.version, each)
                    and 2 in advice.version.tables
                    and name_for_families(advice.version.slug)
                ):
                    return advice.version
    return None

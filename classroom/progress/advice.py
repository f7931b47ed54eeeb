"""What to play next: groups of pupils with the same need, and a game and preset for each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, cast

from classroom.classes.models import Pupil
from classroom.progress.programme import expected_band
from classroom.sessions.evidence.standings import Standing
from games.catalogue import all_games, preset_for
from games.counting.mistakes import PATTERNS, Mistake, Pattern, Recurring
from games.counting.robot_questions import bands_of
from games.counting.skills import SECTIONS, SKILLS, Section, Skill
from games.engine.game import AnyGame, Preset

MOST_GROUPS = 4
MOST_MISTAKES = 2
LATELY = timedelta(weeks=2)

Reason = Literal["mistake", "not-yet", "on-the-way", "unknown", "further"]
_URGENCY: dict[Reason, float] = {"not-yet": 3, "on-the-way": 2, "unknown": 1, "further": 0.5}


@dataclass(frozen=True)
class Need:
    skill: Skill
    band: int
    reason: Reason

    @property
    def skill_label(self) -> str:
        return str(SKILLS[self.skill].label)


@dataclass(frozen=True)
class Pick:
    game: type[AnyGame]
    preset: Preset

    @property
    def slug(self) -> str:
        return self.game.slug

    @property
    def name(self) -> str:
        return self.game.about.name


@dataclass(frozen=True)
class AdvisedGroup:
    need: Need
    pupils: list[Pupil]
    pick: Pick | None
    pattern: Pattern | None = None
    times: int = 0
    errors: int = 0


def groups_for(standings: Sequence[Standing], targets: Sequence[Skill], now: datetime) -> list[AdvisedGroup]:
    """No pupil is in two groups, so that they can play at the same time."""
    groups: list[AdvisedGroup] = []
    left = list(standings)
    while len(groups) < MOST_GROUPS:
        by_mistake = len(groups) < MOST_MISTAKES and _commonest_mistake(left, targets, now)
        group = by_mistake or _greatest_need(left, targets, now)
        if group is None:
            break
        groups.append(group)
        left = [standing for standing in left if standing.pupil not in group.pupils]
    return sorted(groups, key=lambda group: group.need.skill not in targets)


def not_seen_lately(standings: Sequence[Standing], now: datetime) -> list[Standing]:
    """Nobody, in a class that has yet to play."""
    if not any(each.digest.answers for each in standings):
        return []
    return [each for each in standings if not each.digest.last_time or now - each.digest.last_time > LATELY]


def need_of(standing: Standing, skill: Skill) -> Need | None:
    """The lowest band that resists, above those acquired. Of two that are on the way, the higher."""
    expected, best = expected_band(skill, standing.section), standing.best(skill)
    above = [band for band in bands_of(skill) if not best or band > best.band]
    if expected is None or not above:
        return None
    if above[0] > expected:
        return Need(skill, above[0], "further")
    levels = [standing.mark(skill, band).level for band in above if band <= expected]
    for band, level, following in zip(above, levels, [*levels[1:], None], strict=False):
        if level == "not-yet" or (level == "on-the-way" and following != level):
            return Need(skill, band, level)
    return Need(skill, expected, "unknown")


def pick_for(skill: Skill, band: int, pupils: Sequence[Pupil], now: datetime) -> Pick | None:
    """A game that suits their age and is most about that skill. Equals take turns, week by week."""
    youngest = min(SECTIONS.index(cast("Section", pupil.section)) for pupil in pupils)
    wanted: Section = next((each for each in SECTIONS if (expected_band(skill, each) or 0) >= band), "GS")
    wanted = SECTIONS[min(SECTIONS.index(wanted), youngest + 1)]
    ranked = defaultdict(list)
    for game in all_games().values():
        if skill in game.skills:
            preset = preset_for(game, wanted)
            above = (*SECTIONS, "classic").index(preset) - SECTIONS.index(wanted)
            ranked[above, game.skills.index(skill)].append(Pick(game, preset))
    if not ranked:
        return None
    equals = ranked[min(ranked)]
    return equals[now.isocalendar().week % len(equals)]


def _commonest_mistake(
    standings: Sequence[Standing], targets: Sequence[Skill], now: datetime
) -> AdvisedGroup | None:
    made: dict[tuple[Skill, Mistake], list[tuple[Standing, Recurring]]] = defaultdict(list)
    for standing in standings:
        for found in standing.digest.mistakes.recurring():
            if found.skill:
                made[found.skill, found.mistake].append((standing, found))
    if not made:
        return None
    skill, mistake = max(made, key=lambda key: (key[0] in targets, len(made[key])))
    makers, founds = zip(*made[skill, mistake], strict=True)
    pupils = [standing.pupil for standing in makers]
    band = min(expected_band(skill, standing.section) or 3 for standing in makers)
    times, errors = sum(found.times for found in founds), sum(found.errors for found in founds)
    pick = pick_for(skill, band, pupils, now)
    return AdvisedGroup(Need(skill, band, "mistake"), pupils, pick, PATTERNS[mistake], times, errors)


def _greatest_need(
    standings: Sequence[Standing], targets: Sequence[Skill], now: datetime
) -> AdvisedGroup | None:
    needing: dict[Need, list[Pupil]] = defaultdict(list)
    for need, pupil in _needs(standings, targets):
        needing[need].append(pupil)
    if not needing:
        return None
    need = max(needing, key=lambda need: _URGENCY[need.reason] * len(needing[need]) ** 0.5)
    return AdvisedGroup(need, needing[need], pick_for(need.skill, need.band, needing[need], now))


def _needs(standings: Sequence[Standing], targets: Sequence[Skill]) -> Iterator[tuple[Need, Pupil]]:
    for skill in targets:
        for standing in standings:
            if need := need_of(standing, skill):
                yield need, standing.pupil

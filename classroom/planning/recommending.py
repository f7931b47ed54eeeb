"""The one recommender: what some pupils should do next. Its rules are in docs/teaching/period.md."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import chain, product, tee
from statistics import mean, median_low
from typing import NamedTuple

from classroom.planning.models import BILAN, PlanSettings
from classroom.planning.needs import PupilNeeds, morning_of
from classroom.planning.plays import Play
from games.advice.advised import games_for
from games.catalogue import all_games
from games.counting.learner import Need
from games.counting.robot_questions import bands_of
from games.counting.skills import CORE_SKILLS, PROGRESSION, SECTIONS, SKILLS, Section, Skill
from games.demands import band_worked, is_within_reach
from games.version import Version

WEEKS_BETWEEN_BILANS = 6
_WEEKS_WITH_A_GAME = 2
_TURNS_IN_A_WEEK = 4
_PLAYS_REMEMBERED = 12
_TIMES_TO_PLACE = 2
_HALF = 0.5


class Choice(NamedTuple):
    """A game for a need, a bilan with no need, or a need with no game."""

    version: Version | None
    need: Need | None

    @property
    def game(self) -> str:
        return self.version.slug if self.version else ""


@dataclass(frozen=True)
class SchoolWeeks:
    """Counts time in weeks of school, so that nothing grows old during the holidays."""

    mondays: Sequence[date]

    def number(self, day: date) -> int:
        return bisect_right(self.mondays, day)

    def between(self, earlier: date, later: date) -> int:
        return self.number(later) - self.number(earlier)


class Recommender:
    """Chooses for a group. `plays` is their past, oldest first."""

    def __init__(self, pupils: Sequence[PupilNeeds], settings: PlanSettings, weeks: SchoolWeeks) -> None:
        self._pupils, self._settings, self._weeks = pupils, settings, weeks
        self._served: dict[Need, list[Version]] = {}

    def with_an_adult(self, day: date, plays: Sequence[Play], place: str, *, asks: bool) -> Choice:
        """Return what to do at a place where games are learned. The adult there `asks` questions, or not.

        Each such place keeps a game for two weeks, and avoids those that the others have.
        A game that the ATSEM shares with the teacher stays with the teacher alone.
        A need that no game serves gets an exercise: if it is clear, or else at most every other week.
        """
        lately = [play for play in plays if self._weeks.between(play.day, day) < _WEEKS_WITH_A_GAME]
        elsewhere = {play.game for play in plays[-_TURNS_IN_A_WEEK:] if play.place != place}
        for skill in (*(self._to_place(plays) if asks else ()), *self._waiting(lately)):
            if choice := self.for_skill(skill, plays, elsewhere):
                return choice
            if self._share_clear(skill) >= _HALF:
                return Choice(None, self._need(skill))
        here = [play for play in plays[-_PLAYS_REMEMBERED:] if play.place == place and play.version]
        taught = [play.game for play in plays if play.place == "teacher" != place and play.version]
        if here and (skill_here := here[-1].skill) in SKILLS and here[-1].game not in taught[-1:]:
            weeks = {self._weeks.number(play.day) for play in here if play.game == here[-1].game}
            again = self.for_skill(skill_here, plays, set(all_games()) - {here[-1].game})
            if again and again.game == here[-1].game and len(weeks) < _WEEKS_WITH_A_GAME:
                return again
        most_needed = self._ranked(plays)[0]
        if asks and all(play.game for play in lately) and not self.for_skill(most_needed, plays):
            return Choice(None, self._need(most_needed))
        # Lazily, since each version that is weighed has first to be rehearsed.
        choices, others = tee(self.choices(plays, elsewhere))
        fresh = (choice for choice in others if choice.game not in elsewhere)
        return next(chain(fresh, choices), Choice(None, self._need(most_needed)))

    def on_their_own(self, plays: Sequence[Play]) -> Choice | None:
        """Return a version that they have played, or None if none suits. New games come first, in turn."""
        learned = [it for it in plays if it.version and it.game != BILAN.slug and not it.missed]
        known = {it.game: it for it in learned if it.version and self._suits(it.version)}
        counts = Counter(play.game for play in learned if play.version == known.get(play.game, play).version)
        ranks: dict[str, int] = {skill: rank for rank, skill in enumerate(self._ranked(plays))}

        def drawbacks(play: Play) -> tuple[bool, bool, bool, int]:
            serves = play.skill in SKILLS and play.game in {it.slug for it in self._versions(play.skill)}
            is_practised = counts[play.game] >= _TURNS_IN_A_WEEK
            return play.game == plays[-1].game, not serves, is_practised, ranks.get(play.skill, len(ranks))

        play = min(known.values(), key=drawbacks, default=None)
        if play is None or play.version is None:
            return None
        need = self._need(play.skill, play.version) if play.skill in SKILLS else self.need_in(play.version)
        return Choice(play.version, need)

    def is_due_a_bilan(self, day: date, plays: Sequence[Play]) -> bool:
        """Tell whether half of them lack a recent number in a core skill, and have had no recent bilan.

        `plays` is the whole class's, since a pupil may have had one in another group.
        """

        def is_old(then: date | None) -> bool:
            return then is None or self._weeks.between(then, day) >= WEEKS_BETWEEN_BILANS

        bilans = (it for it in plays if it.game == BILAN.slug and not (it.missed or is_old(it.day)))
        assessed = {pk for it in bilans for pk in it.pupils}
        due = [
            each.pupil.pk not in assessed
            and any(each.numbers[skill] is None or is_old(each.last_change(skill)) for skill in CORE_SKILLS)
            for each in self._pupils
        ]
        return mean(due) >= _HALF

    def choices(self, plays: Sequence[Play], avoided: Collection[str] = ()) -> Iterator[Choice]:
        """Yield a game for each skill that has one, the most needed first, then games to consolidate."""
        skills = self._ranked(plays)
        yield from filter(None, (self.for_skill(skill, plays, avoided) for skill in skills))
        for skill in skills:
            for band in reversed([band for band in bands_of(skill) if band < self._band(skill)]):
                yield from (
                    Choice(it, Need(skill)) for it in self._serving(Need(skill, band)) if not it.rules.follows
                )

    def for_skill(self, skill: Skill, plays: Sequence[Play], avoided: Collection[str] = ()) -> Choice | None:
        """Return the step to play for a skill, or None if no game serves it within their reach."""
        met = {play.game for play in plays if not play.missed}
        versions = [each for each in self._versions(skill) if each.rules.follows in {"", *met}]
        recent = [play.game for play in plays[-_PLAYS_REMEMBERED:]]

        def drawbacks(version: Version) -> tuple[bool, bool, bool]:
            is_worn = recent.count(version.slug) >= _TURNS_IN_A_WEEK
            return version.slug in avoided, is_worn, band_worked(version, skill) is None

        advised = min(versions, key=drawbacks, default=None)
        if advised is None:
            return None
        version = self._step(
            advised, skill, [it for it in plays if it.game == advised.slug and it.skill == skill]
        )
        return Choice(version, self._need(skill, version))

    def among(self, ready: Sequence[Version], choice: Choice, plays: Sequence[Play], *, asks: bool) -> Choice:
        """Return one of the versions that are `ready` in place of a choice, for the same skill if one can.

        The choice stands if none suits, or if none meets its clear need or finds their missing numbers.
        """
        if choice.version is None or choice.version in ready or choice.need is None:
            return choice
        wanted, met = choice.need.skill, {"", *(play.game for play in plays if not play.missed)}
        to_place = self._to_place(plays) if asks else []
        others = (
            to_place if wanted in to_place else [] if wanted in self._shared_needs else self._ranked(plays)
        )
        recent = [play.game for play in plays[-_TURNS_IN_A_WEEK:]]
        suiting = (each for each in ready if self._suits(each) and each.rules.follows in met)
        rested = sorted(suiting, key=lambda each: recent.count(each.slug))
        for skill, version in product((wanted, *others), rested):
            if version in self._versions(skill):
                return Choice(version, self._need(skill, version))
        return choice

    def need_in(self, version: Version) -> Need:
        """Return what they most need of the skills that a game teaches."""
        worked = [skill for skill in version.rules.skills if band_worked(version, skill)]
        return Need(max(worked or version.rules.skills, key=self._urgency.__getitem__))

    def is_within_reach(self, version: Version) -> bool:
        """Tell whether a version takes for granted nothing that one of them is known to lack."""
        return is_within_reach(version, self._lowest)

    def _suits(self, version: Version) -> bool:
        return self._settings.allows(version) and self.is_within_reach(version)

    def _step(self, advised: Version, skill: Skill, plays: Sequence[Play]) -> Version:
        """Return the step that they last played, or a harder one if their answers since then say so."""
        last = next((play.version for play in reversed(plays) if play.version and not play.missed), None)
        if last is None or not self._suits(last) or (band_worked(last, skill) or 0) > self._band(skill):
            return advised
        since = next(play.day for play in plays if play.version == last)
        if not self._has_progressed(skill, since):
            return last
        if (advised.step or 0) > (last.step or 0):
            return advised
        harder = last.harder
        is_next = (
            harder and self._suits(harder) and 0 < (band_worked(harder, skill) or 0) <= self._band(skill)
        )
        return harder if harder and is_next else last

    def _has_progressed(self, skill: Skill, since: date) -> bool:
        """Tell whether most of them have shown a larger number since a day, or manage the last band."""

        def has_risen(each: PupilNeeds) -> bool:
            now, then = each.numbers[skill], each.standing.reach(skill, morning_of(since)).value
            was_seen = (each.last_change(skill) or date.min) >= since
            return was_seen and now is not None and (now > (then or 0) or now >= bands_of(skill)[-1])

        return mean(map(has_risen, self._pupils)) > _HALF

    def _to_place(self, plays: Sequence[Play]) -> list[Skill]:
        """Return the core skills in which some have no number, until they have had a bilan or each twice."""
        if any(play.game == BILAN.slug and not play.missed for play in plays):
            return []
        asked = Counter(
            skill for _day, skill in {(it.day, it.skill) for it in plays if it.place == "teacher"}
        )
        lacking = {skill for skill in CORE_SKILLS if any(it.numbers[skill] is None for it in self._pupils)}
        return [skill for skill in self._year if skill in lacking and asked[skill] < _TIMES_TO_PLACE]

    def _waiting(self, lately: Sequence[Play]) -> list[Skill]:
        """Return the clear needs, not met lately, that a third of them share or that are in their band."""
        met = {play.skill for play in lately}
        return [skill for skill in self._shared_needs if skill not in met]

    @cached_property
    def _shared_needs(self) -> list[Skill]:
        def is_shared(skill: Skill) -> bool:
            bands = [each.by_skill[skill].band for each in self._pupils]
            return 3 * self._share_clear(skill) >= 1 or min(bands) == median_low(bands)

        first = [each.clear_need.skill for each in self._pupils if each.clear_need]
        skills = filter(is_shared, dict.fromkeys(first))
        return sorted(skills, key=lambda skill: (-first.count(skill), -self._urgency[skill]))

    def _share_clear(self, skill: Skill) -> float:
        return sum(each.by_skill[skill].is_clear for each in self._pupils) / len(self._pupils)

    def _ranked(self, plays: Sequence[Play]) -> list[Skill]:
        """Return the skills of their year, the most urgent first. Each recent day of one makes it less so."""
        recent = [skill for _day, skill in {(it.day, it.skill) for it in plays[-_PLAYS_REMEMBERED:]}]
        return sorted(self._year, key=lambda skill: -self._urgency[skill] / (1 + recent.count(skill)))

    @cached_property
    def _year(self) -> list[Skill]:
        urgent = (skill for skill in SKILLS if self._urgency[skill])
        return list(dict.fromkeys((*PROGRESSION[self._section], *urgent)))

    @cached_property
    def _urgency(self) -> dict[Skill, float]:
        size = len(self._pupils)
        return {skill: sum(each.by_skill[skill].urgency for each in self._pupils) / size for skill in SKILLS}

    @cached_property
    def _lowest(self) -> dict[Skill, int | None]:
        """The smallest of their known numbers in each skill."""
        known = {skill: [each.numbers[skill] for each in self._pupils] for skill in SKILLS}
        return {
            skill: min((it for it in own if it is not None), default=None) for skill, own in known.items()
        }

    @cached_property
    def _section(self) -> Section:
        """That of the youngest, whose games they all can play."""
        return min((each.standing.section for each in self._pupils), key=SECTIONS.index)

    def _band(self, skill: Skill) -> int:
        """Return the band of their middle pupil."""
        return median_low(each.by_skill[skill].band for each in self._pupils)

    def _need(self, skill: Skill, version: Version | None = None) -> Need:
        """Return the need in one band if it is that of them all, and else at each pupil's own edge."""
        bands = {0 if each.numbers[skill] is None else each.by_skill[skill].band for each in self._pupils}
        band = bands.pop() if len(bands) == 1 else 0
        return Need(skill, band if version is None or band_worked(version, skill) in {None, band} else 0)

    def _versions(self, skill: Skill) -> list[Version]:
        """Return the steps that serve their band or, with none, a lower one that some are still in."""
        lowest, middle = min(each.by_skill[skill].band for each in self._pupils), self._band(skill)
        bands = (band for band in reversed(bands_of(skill)) if lowest <= band <= middle)
        return next(filter(None, (self._serving(Need(skill, band)) for band in bands)), [])

    def _serving(self, need: Need) -> list[Version]:
        if need not in self._served:
            advised = games_for(self._section, need, met=all_games())
            self._served[need] = [each.version for each in advised if self._suits(each.version)]
        return self._served[need]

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
from games.demands import band_worked, is_within_reach, rehearsal_of
from games.version import Version

WITH_AN_ADULT = ("teacher", "atsem")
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
    """Chooses for a group. `plays` is their past, oldest first.

    `on_paper`, nothing asks questions, so a game only serves the skills that its own rules call on.
    """

    def __init__(
        self, pupils: Sequence[PupilNeeds], settings: PlanSettings, weeks: SchoolWeeks, *, on_paper: bool
    ) -> None:
        self._pupils, self._settings, self._weeks, self._on_paper = pupils, settings, weeks, on_paper
        self._served: dict[Need, list[Version]] = {}

    def with_an_adult(self, day: date, plays: Sequence[Play], place: str, *, asks: bool) -> Choice:
        """Return what to do at a place where games are learned. The adult there `asks` questions, or not.

        Each such place keeps a game for two weeks, and avoids those that the others have.
        A game that the ATSEM shares with the teacher stays with the teacher alone.
        A need that no game serves gets an exercise: if it is clear, or else at most every other week.
        The few who are left behind get a game every other week, and exercises keep the others at their level.
        """
        lately = [play for play in plays if self._weeks.between(play.day, day) < _WEEKS_WITH_A_GAME]
        elsewhere = {play.game for play in plays[-_TURNS_IN_A_WEEK:] if play.place != place}
        for skill in (*(self._to_place(plays) if asks else ()), *self._waiting(lately)):
            if choice := self.for_skill(skill, plays, elsewhere):
                return choice
            if self._share_clear(skill) >= _HALF:
                return self.exercise_in(skill)
        for skill in self._left_behind:
            is_met = any(play.skill == skill and play.version for play in lately)
            if not is_met and (easier := next(self._consolidating(skill), None)):
                return easier
        here = [play for play in plays[-_PLAYS_REMEMBERED:] if play.place == place and play.version]
        taught = [play.game for play in plays if play.place == "teacher" != place and play.version]
        if here and (skill_here := here[-1].skill) in SKILLS and here[-1].game not in taught[-1:]:
            weeks = {self._weeks.number(play.day) for play in here if play.game == here[-1].game}
            again = self.for_skill(skill_here, plays, set(all_games()) - {here[-1].game})
            if again and again.game == here[-1].game and len(weeks) < _WEEKS_WITH_A_GAME:
                return again
        most_needed = self._ranked(plays)[0]
        if asks and all(play.game for play in lately) and not self.for_skill(most_needed, plays):
            return self.exercise_in(most_needed)
        # Lazily, since each version that is weighed has first to be rehearsed.
        has_learned = any(play.version and play.place in WITH_AN_ADULT for play in lately)
        keeps_level = bool(self._left_behind) and has_learned and place in WITH_AN_ADULT
        choices, others = tee((self._at_their_level if keeps_level else self.choices)(plays, elsewhere))
        fresh = (choice for choice in others if choice.game not in elsewhere)
        return next(chain(fresh, choices), self.exercise_in(most_needed))

    def on_their_own(self, plays: Sequence[Play]) -> Iterator[Choice]:
        """Yield the versions that they have played, and that suit them. New games come first, in turn."""
        learned = [it for it in plays if it.version and it.game != BILAN.slug and not it.missed]
        known = {it.game: it for it in learned if it.version and self._suits(it.version)}
        counts = Counter(play.game for play in learned if play.version == known.get(play.game, play).version)
        ranks: dict[str, int] = {skill: rank for rank, skill in enumerate(self._ranked(plays))}

        def drawbacks(play: Play) -> tuple[bool, bool, bool, int]:
            serves = play.skill in SKILLS and play.game in {it.slug for it in self._versions(play.skill)}
            is_practised = counts[play.game] >= _TURNS_IN_A_WEEK
            return play.game == plays[-1].game, not serves, is_practised, ranks.get(play.skill, len(ranks))

        for play in sorted(known.values(), key=drawbacks):
            assert play.version
            skill = play.skill if play.skill in SKILLS else None
            need = self._need(skill, play.version) if skill else self.need_in(play.version)
            yield self.played_for(play.version, need)

    def played_for(self, version: Version, need: Need | None) -> Choice:
        """Return a version for a need or, if it cannot serve that one here, for one that it teaches."""
        return Choice(
            version, self.need_in(version) if need and not self._works(version, need.skill) else need
        )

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
        yield from self._at_their_level(plays, avoided)
        for skill in self._ranked(plays):
            yield from self._consolidating(skill)

    def _at_their_level(self, plays: Sequence[Play], avoided: Collection[str]) -> Iterator[Choice]:
        return filter(None, (self.for_skill(skill, plays, avoided) for skill in self._ranked(plays)))

    def _consolidating(self, skill: Skill) -> Iterator[Choice]:
        """Yield the games of the bands below theirs, the nearest first."""
        for band in reversed([band for band in bands_of(skill) if band < self._band(skill)]):
            serving = self._serving(Need(skill, band))
            yield from (Choice(it, Need(skill)) for it in serving if not it.rules.follows)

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

    def among(
        self, ready: Sequence[Version], wanted: Skill, plays: Sequence[Play], *, asks: bool
    ) -> Iterator[Choice]:
        """Yield the versions that are `ready` and suit them, then their own steps of the same games.

        The skill that is `wanted` comes first. No other will do for a clear need, or for a missing number.
        """
        to_place, met = (
            self._to_place(plays) if asks else [],
            {"", *(it.game for it in plays if not it.missed)},
        )
        is_clear = wanted in (*self._shared_needs, *self._left_behind)
        skills = (wanted, *(to_place if wanted in to_place else [] if is_clear else self._ranked(plays)))
        recent = [play.game for play in plays[-_TURNS_IN_A_WEEK:]]
        suiting = (each for each in ready if self._suits(each) and each.rules.follows in met)
        for skill, version in product(skills, sorted(suiting, key=lambda each: recent.count(each.slug))):
            if version in self._versions(skill):
                yield Choice(version, self._need(skill, version))
        games = {each.slug for each in ready}
        steps = (self.for_skill(skill, plays, set(all_games()) - games) for skill in skills)
        yield from (each for each in steps if each and each.game in games)

    def exercise_in(self, skill: Skill) -> Choice:
        return Choice(None, self._need(skill))

    def need_in(self, version: Version) -> Need:
        """Return what they most need of the skills that a game teaches."""
        worked = [skill for skill in version.rules.skills if band_worked(version, skill)]
        worked = [skill for skill in worked if self._works(version, skill)]
        return Need(max(worked or version.rules.skills, key=self._urgency.__getitem__))

    def is_within_reach(self, version: Version) -> bool:
        """Tell whether a version takes for granted nothing that one of them is known to lack."""
        return is_within_reach(version, self._lowest)

    def _suits(self, version: Version) -> bool:
        return self._settings.allows(version) and self.is_within_reach(version)

    def _works(self, version: Version, skill: Skill) -> bool:
        """Tell whether a version can serve a skill here. Paying one token at a time teaches no giving."""
        return not self._on_paper or rehearsal_of(version).numbers.get(skill, 0) > 1

    def _step(self, advised: Version, skill: Skill, plays: Sequence[Play]) -> Version:
        """Return the step that they last played, or a harder one if their answers since then say so."""
        last = next((play.version for play in reversed(plays) if play.version and not play.missed), None)
        if last is None or not (self._suits(last) and self._works(last, skill)):
            return advised
        if (band_worked(last, skill) or 0) > self._band(skill):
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

    @cached_property
    def _left_behind(self) -> list[Skill]:
        """The clear needs of the few who are below the others, where no game is left that suits them all."""
        needs = (each.clear_need for each in self._pupils)
        below = dict.fromkeys(it.skill for it in needs if it and it.band < self._lower_band(it.skill))
        return [skill for skill in below if not self._versions(skill)]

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

    def _lower_band(self, skill: Skill) -> int:
        """Return the band that a third of them have not passed."""
        return sorted(each.by_skill[skill].band for each in self._pupils)[(len(self._pupils) - 1) // 3]

    def _need(self, skill: Skill, version: Version | None = None) -> Need:
        """Return the need in one band if it is that of them all, and else at each pupil's own edge."""
        bands = {0 if each.numbers[skill] is None else each.by_skill[skill].band for each in self._pupils}
        band = bands.pop() if len(bands) == 1 else 0
        return Need(skill, band if version is None or band_worked(version, skill) in {None, band} else 0)

    def _versions(self, skill: Skill) -> list[Version]:
        """Return the steps that serve their band or, with none, a lower one that a third are still in."""
        lowest, middle = self._lower_band(skill), self._band(skill)
        bands = (band for band in reversed(bands_of(skill)) if lowest <= band <= middle)
        return next(filter(None, (self._serving(Need(skill, band)) for band in bands)), [])

    def _serving(self, need: Need) -> list[Version]:
        if need not in self._served:
            advised = (each.version for each in games_for(self._section, need, met=all_games()))
            self._served[need] = [it for it in advised if self._suits(it) and self._works(it, need.skill)]
        return self._served[need]

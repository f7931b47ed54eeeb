"""« La fiche »: a lesson around one version, written from its rules and from games really played."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from django.utils.translation import gettext as _
from msgspec import Struct

from games.counting.learner import Need
from games.counting.mistakes import usual_mistakes
from games.counting.objectives import objectives_of
from games.counting.skills import BANDS, SKILLS, Skill, numbers_of
from games.demands import band_worked, rehearsal_of
from games.engine.scenes import Scene
from games.paper.cases import Case, aloud, by_the_rules, gesture, on_the_side
from games.paper.coaching import COACHING
from games.paper.materials import marking_of, next_step
from games.paper.moments import Moment, Sample, sample_of
from games.paper.pictures import Picture, pictures_of
from games.paper.seating import (
    Tables,
    keeping_track,
    rules_for,
    seating_of,
    seating_of_any_group,
    things_for,
    waiting_job,
)
from games.rehearsal import main_skill
from games.version import Version

Leader = Literal["teacher", "atsem", "alone"]
USUAL_MINUTES = 25

_MOST_MISTAKES = 4
_MOVES_COMPARED = 100
_MINUTES_TO_SET_UP = 1
_IN_EVERY_GAME = {"recognise", "compare", "rank"}


class Line(Struct, frozen=True):
    """What the adult does, then says, and the answer to expect. Any may be empty."""

    do: str = ""
    say: str = ""
    answer: str = ""


class Phase(Struct, frozen=True):
    name: str
    minutes: int
    lines: tuple[Line, ...]


class Lesson(Struct, frozen=True, kw_only=True):
    """All that a fiche says, in the language that was active. It names no pupil and no group."""

    title: str
    step: str = ""
    scene: Scene = Scene()
    leader: Leader
    skill: str = ""
    """As the cahier journal names it."""
    objective: str
    """The programme's."""
    up_to: int
    """The largest number aimed at, or 0."""
    learning: str
    """In the children's words."""
    tables: Tables
    things: tuple[str, ...]
    """For the largest table."""
    seating: tuple[str, ...]
    rules: tuple[str, ...]
    rulings: tuple[str, ...] = ()
    phases: tuple[Phase, ...]
    watch: tuple[str, ...] = ()
    """Procedures, from the first that children use to the most advanced."""
    mistakes: tuple[tuple[str, str], ...] = ()
    """Each with what to do about it."""
    pictures: tuple[Picture, ...] = ()
    numerals: bool = False
    """Whether the dice in the pictures show numerals."""

    @property
    def largest_table(self) -> int:
        return max(self.tables)

    @property
    def minutes(self) -> int:
        return sum(phase.minutes for phase in self.phases)


def lesson_of(
    version: Version,
    need: Need | None = None,
    tables: Tables = (4,),
    *,
    leader: Leader = "teacher",
    minutes: int = USUAL_MINUTES,
    known: bool = False,
    sleeves: bool | None = None,
    for_any_group: bool = False,
) -> Lesson:
    """Return the lesson for a group at these tables. One that has `known` the game is only reminded of it.

    `sleeves` is as for `marking_of`. A lesson `for_any_group` does not say how many tables.
    """
    sample = sample_of(version, version.players_for(max(tables)))
    skill = skill_taught(version, need)
    band = (need and need.band) or band_worked(version, skill) or BANDS[-2]
    script = _Script(version, sample, skill, band, known)
    is_assessed, with_adult = leader == "teacher", leader != "alone"
    seating = (
        seating_of_any_group(version) if for_any_group else seating_of(version, tables, with_adult=with_adult)
    )
    marking = marking_of(sample.game, sleeves=sleeves)
    waiting = [waiting_job(sample)] if for_any_group or max(tables) > 1 else []
    return Lesson(
        title=version.name,
        step=version.label,
        scene=version.rules.scene,
        leader=leader,
        skill=str(SKILLS[skill].short) if with_adult else "",
        objective=objectives_of(skill)[0].text,
        up_to=script.up_to if is_assessed else 0,
        learning=learning_of(skill),
        tables=tables,
        things=things_for(version, tables, with_adult=with_adult, sleeves=sleeves),
        seating=(*seating, *waiting, *keeping_track(sample.game, marking)),
        rules=rules_for(version, tables),
        rulings=sample.game.rulebook().rulings if is_assessed else (),
        phases=tuple(script.phases(leader, minutes)),
        watch=tuple(map(str, COACHING[skill].watch)) if is_assessed else (),
        mistakes=_mistakes(version, skill, band) if is_assessed else (),
        pictures=pictures_of(sample, marking) if leader == "alone" else (),
        numerals=sample.game.numerals,
    )


def skill_taught(version: Version, need: Need | None = None) -> Skill:
    """Return the need's skill, or else the first of the game's that this version makes a child work on."""
    return need.skill if need else main_skill(version.rules.skills, rehearsal_of(version))


def learning_of(skill: Skill) -> str:
    """Return the sentence that opens a lesson."""
    return _("Aujourd’hui, nous apprenons à %(learn)s.") % {"learn": COACHING[skill].learn}


def closing_of(skill: Skill) -> str:
    """Return the sentences that close a lesson."""
    coaching = COACHING[skill]
    return _("Nous avons appris à %(learn)s. %(keep)s") % {"learn": coaching.learn, "keep": coaching.keep}


def shares_of(minutes: int, *, known: bool, talks: bool) -> tuple[int, int, int, int, int]:
    """Return the minutes of showing, playing, talking, playing again and closing, which fill the slot."""
    showing = max(2, minutes // 12) if known else max(3, minutes // 6)
    talking, closing = max(2, minutes // 6) if talks else 0, 2
    playing = minutes - showing - talking - closing
    return showing, playing - playing // 2, talking, playing // 2, closing


class _Script:
    """What is done and said, phase after phase."""

    def __init__(self, version: Version, sample: Sample, skill: Skill, band: int, known: bool) -> None:
        self.version, self.sample, self.skill, self.band, self.known = version, sample, skill, band, known
        self.about, self.coaching = version.rules.about, COACHING[skill]

    @cached_property
    def cases(self) -> list[Case]:
        """The different cases that best suit the band, in rising order. The rules' own come first."""
        band = self.band
        for numbers in (range(max(2, numbers_of(band)[0]), band + 1), range(2, band), range(band, 2 * band)):
            for source in self._sources():
                if found := {(it.number, it.answer): it for it in source if it.number in numbers}:
                    return [found[key] for key in sorted(found)]
        return []

    @property
    def up_to(self) -> int:
        ruled = (case for _moment, case in self._ruled)
        return min(self.band, max((case.number for case in (*self.cases, *ruled)), default=0))

    def _sources(self) -> Iterator[list[Case]]:
        for is_last_move in (False, True):
            yield [case for moment, case in self._ruled if moment.after.over == is_last_move]
        yield self._aside

    @cached_property
    def _ruled(self) -> list[tuple[Moment, Case]]:
        game, moments = self.sample.game, self.sample.moments
        return [(it, case) for it in moments for case in by_the_rules(game, it) if case.skill == self.skill]

    @cached_property
    def _aside(self) -> list[Case]:
        game, moments = self.sample.game, self.sample.moments
        return [case for it in moments for case in on_the_side(game, it) if case.skill == self.skill]

    def phases(self, leader: Leader, minutes: int) -> Iterator[Phase]:
        showing, playing, talking, again, closing = shares_of(
            minutes, known=self.known, talks=leader == "teacher"
        )
        if leader == "alone":
            start = Line(_("Montrez les images une à une."), str(self.about.story or self.about.intro))
            yield Phase(_("Lancer l’atelier"), showing, (start,))
            yield Phase(_("Jouer"), playing + again, (Line(self._how_many(playing + again)),))
            yield Phase(_("Ranger"), closing, (Line(_("Au signal, on finit le tour et on range.")),))
            return
        yield Phase(_("Rappeler la règle") if self.known else _("Montrer"), showing, tuple(self._showing()))
        yield Phase(_("Jouer"), playing, tuple(self._playing(playing, leader)))
        if talking:
            yield Phase(_("En parler"), talking, tuple(self._talking()))
        change = f"{self._change()} {self._how_many(again)}"
        if leader == "teacher":
            change += " " + _("C’est le moment de « Noter », un enfant à la fois.")
        yield Phase(_("Rejouer autrement"), again, (Line(change),))
        yield Phase(_("Conclure"), closing, (Line(_("Rangez ensemble."), closing_of(self.skill)),))

    def _showing(self) -> Iterator[Line]:
        game = self.sample.game
        example = min(self.sample.moments[:_MOVES_COMPARED], key=self._unfitness, default=None)
        if self.known:
            yield Line(say=_("Vous connaissez ce jeu. Qui nous rappelle comment on joue, et qui gagne ?"))
            do = _("Un enfant joue un coup à voix haute, par exemple :")
        else:
            yield Line(say=str(self.about.story or self.about.intro))
            do = _("Jouez deux ou trois coups à voix haute, par exemple :")
        if example and (told := aloud(game, example)):
            yield Line(do, told)
        shown = by_the_rules(game, example, own=True) if example else []
        if self.cases and not (self.known or any(case.skill == self.skill for case in shown)):
            yield Line(self.cases[0].stage, self.cases[0].question, self.cases[0].answer)

    def _unfitness(self, moment: Moment) -> tuple[object, ...]:
        """Return what to keep small in the move that is shown. It should be whole, and near the band."""
        game = self.sample.game
        cases = by_the_rules(game, moment, own=True)
        aim = self.cases[len(self.cases) // 4].number if self.cases else self.band
        taught = [case for case in cases if case.skill == self.skill]
        number = max((case.number for case in taught or cases), default=sum(moment.dice))
        has_double = any(low == high for low, high in moment.move.tiles)
        lacks = not gesture(game, moment), not taught, not cases
        return moment.after.over, *lacks, has_double, -len(moment.dice), abs(number - aim), -len(cases)

    def _playing(self, minutes: int, leader: Leader) -> Iterator[Line]:
        yield Line(self._how_many(minutes, will_go_on=True))
        if self.about.ask:
            yield Line(_("Demandez souvent :"), str(self.about.ask))
        if not self.about.ask or self.skill != skill_taught(self.version):
            yield Line(_("Et aussi :") if self.about.ask else _("Demandez souvent :"), str(self.coaching.ask))
        if leader == "atsem":
            yield Line(
                _("Si un enfant hésite, laissez-lui le temps. %(help)s") % {"help": self.coaching.easier}
            )

    def _talking(self) -> Iterator[Line]:
        count = len(self.cases)
        chosen = dict.fromkeys(self.cases[index] for index in (count // 2, -1 - count // 8) if count)
        yield from (Line(case.stage, case.question, case.answer) for case in chosen)
        own = self.about.debate if self.skill == skill_taught(self.version) else ""
        debate = own or _("Comment faites-vous pour ne pas vous tromper ?")
        yield Line(_("Faites expliquer :"), str(debate))

    def _change(self) -> str:
        harder = next_step(self.version, self.sample.game.players)
        if harder is None:
            return _("Un seul changement. %(rule)s") % {"rule": self.about.change or self.coaching.change}
        (added,) = set(harder.rulebook().rules) - set(self.sample.game.rulebook().rules)
        return _("Un seul changement, celui de l’étape suivante. %(rule)s") % {"rule": added}

    def _how_many(self, minutes: int, *, will_go_on: bool = False) -> str:
        words = {
            "length": self.sample.minutes,
            "games": round(minutes / (self.sample.minutes + _MINUTES_TO_SET_UP)),
        }
        if self.sample.minutes <= minutes:
            if words["games"] > 1:
                return _("Prévoyez %(games)d parties d’environ %(length)d min.") % words
            return _("Prévoyez une partie d’environ %(length)d min.") % words
        if will_go_on:
            return (
                _("Une partie dure environ %(length)d min : interrompez-la à temps, sans rien ranger.")
                % words
            )
        return _("Au signal, on finit le tour de table : celui qui est en tête gagne.")


def _mistakes(version: Version, skill: Skill, band: int) -> tuple[tuple[str, str], ...]:
    """Return the usual mistakes in the skill taught, then in the others that the rules call on."""
    seen = rehearsal_of(version)
    others = {
        each: seen.numbers[each]
        for each in version.rules.skills
        if each in seen.numbers.keys() - _IN_EVERY_GAME
    }
    found = (
        (str(each.label), str(each.remedy))
        for worked, largest in ({skill: band} | others | {skill: band}).items()
        for each in usual_mistakes(worked, largest, dice=seen.dice)
        if largest > 1
    )
    return tuple(dict.fromkeys(found))[:_MOST_MISTAKES]

"""Whom a page of noting is about, in which topic and on which day, as its address says."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import islice
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.classes.absences import absent_on
from classroom.classes.grades import GRADE_CHOICES
from classroom.classes.models import Pupil, SchoolClass
from classroom.evidence.standings import Standing, standings_of, topics_of
from classroom.evidence.targets import every_target, targets_of
from classroom.evidence.topics import SKILL_TOPICS, Topic, own_topic
from classroom.noting.items import NEW_ITEMS, ItemName
from classroom.noting.sittings import Sitting, sittings_of
from classroom.progress.entry_forms import DayField
from classroom.sessions.fields import game_field
from games.catalogue import all_games
from games.counting.expectations import expected_band
from games.counting.skills import CORE_SKILLS
from games.engine.game import AnyGame

_DAYS_OFFERED = 15
_MOST_CALLED = 6
# A comparison is often right by luck, so it takes the most questions, and gains most from the other three.
_TO_PLACE = sorted(CORE_SKILLS, key=lambda skill: skill == "compare")


class Party(NamedTuple):
    """Some pupils who can be chosen together."""

    key: str
    """The value of `pupil` in an address."""
    label: str


@dataclass(frozen=True)
class Selection:
    """The pupils, topic, game and day of a page. What was wrong in its address is in `problems`."""

    school_class: SchoolClass
    everyone: list[Standing]
    chosen: list[Standing]
    named_topic: Topic | None
    game: type[AnyGame] | None
    day: date
    problems: list[str]
    today: date = field(default_factory=timezone.localdate)

    @classmethod
    def read(cls, school_class: SchoolClass, query: QueryDict) -> "Selection":
        """Return what `pupil`, `skill`, `name`, `game` and `day` say. A part that is wrong is left out."""
        everyone, form = standings_of(school_class.pupils_by_name()), _AddressForm(query)
        problems = [str(error) for errors in form.errors.values() for error in errors]
        given = form.cleaned_data
        ids = set(filter(None, ".".join(query.getlist("pupil")).split(".")))
        chosen = [each for each in everyone if str(each.pupil.pk) in ids]
        if len(chosen) < len(ids):
            problems.append(_("Un des élèves demandés n’est plus dans la classe."))
        topics, key = {it.key: it for it in (*topics_of(everyone), *NEW_ITEMS)}, query.get("skill", "")
        topic = topics.get(key)
        if key and topic is None:
            problems.append(_("Aucune compétence ne s’appelle « %(value)s ».") % {"value": key})
        if topic and topic in NEW_ITEMS and given.get("name"):
            named = own_topic(given["name"], in_numbers=topic.in_numbers)
            topic = topics.get(named.key, named)
        game, day = all_games().get(given.get("game", "")), given.get("day") or timezone.localdate()
        return cls(school_class, everyone, chosen or everyone, topic, game, day, problems)

    @property
    def pupils(self) -> list[Pupil]:
        return [standing.pupil for standing in self.chosen]

    @property
    def game_slug(self) -> str:
        """The `game` of the answers that are noted."""
        return self.game.slug if self.game else ""

    def sittings(self, topic: Topic) -> list[Sitting]:
        absent = absent_on(self.school_class, self.today)
        return sittings_of(self.chosen, topic, self.day, absent, is_today=self.day == self.today)

    def topic(self) -> Topic:
        """Return the topic that the address names, or else the first in which there is someone to ask."""
        return self.named_topic or next(self._topics_to_ask(), None) or self._useful_topics()[0]

    def following(self, topic: Topic) -> "Selection | None":
        """Return the page on which an adult's next questions are best spent, or None if Dédo has enough.

        First come the core skills in which these pupils have no number. Unless they are one pupil, next
        come a few classmates who have none. Last come the skills in which Dédo is only unsure of them.
        """
        classmates = [each for each in self.everyone if each.pupil not in self.pupils]
        core = [SKILL_TOPICS[skill] for skill in _TO_PLACE]
        for each in core:
            if each != topic and any(it.is_to_place for it in self.sittings(each)):
                return replace(self, named_topic=each)
        for each in core if len(self.chosen) > 1 else ():
            others = replace(self, chosen=classmates, named_topic=each, game=None)
            waiting = (it.standing for it in others.sittings(each) if it.is_to_place)
            if chosen := list(islice(waiting, _MOST_CALLED)):
                return replace(others, chosen=chosen)
        return next((replace(self, named_topic=it) for it in self._topics_to_ask() if it != topic), None)

    def query(self, topic: Topic) -> dict[str, str]:
        """Return the query of the page for these pupils in a topic."""
        named = {"skill": topic.key}
        if topic.is_own and topic not in (*topics_of(self.everyone), *NEW_ITEMS):
            new = next(each for each in NEW_ITEMS if each.in_numbers == topic.in_numbers)
            named = {"skill": new.key, "name": str(topic.label)}
        day = "" if self.day == self.today else self.day.isoformat()
        query = {"pupil": self._key_of(self.pupils), **named, "game": self.game_slug, "day": day}
        return {name: value for name, value in query.items() if value}

    def party(self) -> Party:
        """Return the chosen pupils under their best name. A group keeps its name when some are absent."""
        key, pupils = self._key_of(self.pupils), set(self.pupils)
        if len(pupils) == 1:
            return Party(key, self.pupils[0].display_name)
        sets = self._named_sets()
        exact = (label for label, members in sets if set(members) == pupils)
        wider = (label for label, members in self._groups() if pupils < set(members))
        counted = ngettext("%(count)d élève", "%(count)d élèves", len(pupils)) % {"count": len(pupils)}
        return Party(key, next(exact, None) or next(wider, None) or counted)

    def parties(self) -> list[Party]:
        """Return the class, its groups and sections, then each pupil."""
        sets = [Party(self._key_of(members), label) for label, members in self._named_sets()]
        alone = [Party(self._key_of([it.pupil]), it.pupil.display_name) for it in self.everyone]
        present = self.party()
        return list(dict.fromkeys([*([] if present in (*sets, *alone) else [present]), *sets, *alone]))

    def days(self) -> list[date]:
        """Return the days that the page offers, the latest first."""
        recent = (self.today - timedelta(days=ago) for ago in range(_DAYS_OFFERED))
        return sorted({self.day, *recent}, reverse=True)

    def _topics_to_ask(self) -> Iterator[Topic]:
        """Yield the useful skills in which Dédo is unsure of one of the pupils."""
        return (topic for topic in self._useful_topics() if any(it.is_to_ask for it in self.sittings(topic)))

    def _useful_topics(self) -> list[Topic]:
        """Return the game's skills that suit these pupils, or else their targets and the core skills."""
        sections = {standing.section for standing in self.chosen}
        by_section = targets_of(self.school_class.pk, self.everyone)
        targets = every_target({each: by_section[each] for each in by_section if each in sections})
        taught = self.game.skills if self.game else ()
        suited = [it for it in taught if it in targets or any(expected_band(it, each) for each in sections)]
        return [SKILL_TOPICS[skill] for skill in suited or dict.fromkeys((*targets, *CORE_SKILLS))]

    def _groups(self) -> list[tuple[str, list[Pupil]]]:
        groups = self.school_class.groups.prefetch_related("pupils")
        return [(group.name, members) for group in groups if (members := group.members())]

    def _named_sets(self) -> list[tuple[str, list[Pupil]]]:
        everyone = [standing.pupil for standing in self.everyone]
        sections = [
            (str(label), members)
            for grade, label in GRADE_CHOICES
            if (members := [pupil for pupil in everyone if pupil.grade == grade]) and members != everyone
        ]
        return [(_("Toute la classe"), everyone), *self._groups(), *sections]

    def _key_of(self, pupils: Sequence[Pupil]) -> str:
        """Return ids joined by dots, which keeps a QR code coarse enough to scan. The class needs none."""
        return "" if len(pupils) == len(self.everyone) else ".".join(str(pupil.pk) for pupil in pupils)


class _AddressForm(forms.Form):
    name = ItemName()
    game = game_field()
    day = DayField()

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        for each in self.fields.values():
            each.required = False

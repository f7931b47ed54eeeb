"""Pupils' first names in what teachers wrote elsewhere: a note on a classmate, a group's name."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from django.apps import apps
from django.db.models import ForeignKey, Model, Q, QuerySet

from classroom.classes.models import WAYS_TO_A_CLASS, Pupil, PupilRecord, SchoolClass
from classroom.classes.spelling import plain_words
from classroom.evidence.models import Note
from classroom.planning.models import Activity
from classroom.sessions.models import Session, Table
from classroom.sessions.seating.lifecycle import rename

# An upgrade copies the names of these rows to activities.
_BEFORE_ACTIVITIES = ("period.plannedweek:", "play_sessions.")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


@dataclass(frozen=True)
class Mention:
    model: type[Model]
    pk: int
    field: str
    text: str
    without_the_name: str
    class_id: int
    ambiguous: bool
    """A child who stays has the same first name."""
    lasting_id: str
    """A merge may give a record another id, but never another uid."""

    @property
    def key(self) -> str:
        """Return its name in the erasure log: by its table, which stays when a model moves to another app."""
        app, _, model = self.model._meta.db_table.rpartition("_")
        return f"{app}.{model}:{self.lasting_id}:{self.field}"

    def is_among(self, keys: Collection[str]) -> bool:
        """Tell whether the erasure log names it, even as the row that it was in an earlier release."""
        if self.model is Activity and any(key.startswith(_BEFORE_ACTIVITIES) for key in keys):
            return True
        former = "progress.sighting" if self.pk % 2 else "play_sessions.observation"
        former_key = f"{former}:{self.pk // 2}:{'note' if self.field == 'text' else self.field}"
        return self.key in keys or (self.model is Note and former_key in keys)

    def strike_out(self) -> None:
        if self.model in {Session, Table}:
            session_id = self.pk if self.model is Session else Table.objects.get(pk=self.pk).session_id
            rename(session_id, self.text, self.without_the_name)
        else:
            unchanged = self.model._default_manager.filter(pk=self.pk, **{self.field: self.text})
            unchanged.update(**{self.field: self.without_the_name})


def mentions_of(*pupils: Pupil) -> list[Mention]:
    """Return the texts that name these pupils, in every class that they were in."""
    going = {pupil.pk for pupil in pupils}
    return mentions_in(_classes_of(going), [pupil.first_name for pupil in pupils], going)


def mentions_in(
    class_ids: Collection[int], first_names: Collection[str], going: Collection[int] = ()
) -> list[Mention]:
    """Return the texts that have these names: the classes' own, and those on whoever was ever in them.

    Texts on the pupils who are `going` are left out.
    """
    classes = SchoolClass.objects.filter(pk__in=class_ids)
    ever = {pk for each in classes for pk in each.everyone_ever()}
    classmates = Pupil.objects.filter(pk__in=ever - set(going))
    names = set(map(_pattern, first_names))
    shared = names & {_pattern(each.first_name) for each in classmates}
    found = []
    for model in apps.get_models():
        for field in getattr(model, "free_text", ()):
            way, identity = (
                _way_to_class(model),
                ("pupil", "uid") if issubclass(model, PupilRecord) else ("pk",),
            )
            about = Q(pupil__in=classmates) if way.startswith("pupil") else Q(**{f"{way}__in": classes})
            rows: QuerySet[Any] = model._base_manager.filter(about).exclude(**{field: ""}).order_by("pk")
            for row in rows.values(*{"pk", field, way, *identity}):
                text, lasting_id = row[field], "-".join(str(row[name]) for name in identity)
                if (struck := _without(names, text)) != text:
                    ambiguous = _without(shared, text) != text
                    found.append(
                        Mention(model, row["pk"], field, text, struck, row[way], ambiguous, lasting_id)
                    )
    return found


def _way_to_class(model: type[Model]) -> str:
    """Return the lookup from a row to its class, through the first key that each row cannot be without."""
    if model is SchoolClass:
        return "pk"
    key = next(it for it in model._meta.concrete_fields if isinstance(it, ForeignKey) and not it.null)
    return f"{key.name}__{_way_to_class(key.related_model)}"


def _classes_of(pupil_ids: Collection[int]) -> set[int]:
    own = Pupil.objects.filter(pk__in=pupil_ids)
    return set(filter(None, chain(*(own.values_list(way, flat=True).distinct() for way in WAYS_TO_A_CLASS))))


def _pattern(first_name: str) -> str:
    """Return the pattern of a name's spellings: « Jean-Noël » is also « jean noel »."""
    words = plain_words(first_name.casefold().translate(_LIGATURES))
    return r"[\W_]*".join(map(re.escape, words)) or re.escape(first_name)


def _without(names: Collection[str], text: str) -> str:
    if not names:
        return text
    places, letters = zip(*_folded(text), (len(text), ""), strict=True)
    longest_first = "|".join(sorted(names, key=len, reverse=True))
    for found in reversed(
        list(re.finditer(rf"(?<!\w)(?<!\w-)(?:{longest_first})(?!-?\w)", "".join(letters)))
    ):
        text = f"{text[: places[found.start()]]}…{text[places[found.end()] :]}"
    return text


def _folded(text: str) -> Iterator[tuple[int, str]]:
    """Yield the text's letters without case or accents, each with the place that it comes from."""
    for place, character in enumerate(text):
        for letter in unicodedata.normalize("NFKD", character.casefold().translate(_LIGATURES)):
            if not unicodedata.combining(letter):
                yield place, letter

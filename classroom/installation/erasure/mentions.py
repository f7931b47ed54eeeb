"""A pupil's first name in what the teacher wrote elsewhere: a note on a classmate, a group's name."""

import re
from dataclasses import dataclass

from django.db.models import Model

from classroom.classes.models import Pupil, SchoolClass
from classroom.installation.erasure.holdings import holdings

# The fields, in any model, that a teacher writes freely.
FREE_TEXT = ("name", "note", "comment")


@dataclass(frozen=True)
class Mention:
    model: type[Model]
    pk: int
    field: str
    text: str
    without_the_name: str

    @property
    def key(self) -> str:
        return f"{self.model._meta.label_lower}:{self.pk}:{self.field}"

    def strike_out(self) -> None:
        unchanged = self.model._base_manager.filter(pk=self.pk, **{self.field: self.text})
        unchanged.update(**{self.field: self.without_the_name})


def mentions_of(pupil: Pupil) -> list[Mention]:
    """In the pupil's class, apart from the rows that go with the pupil."""
    name = re.compile(rf"(?<![\w-]){re.escape(pupil.first_name)}(?![\w-])", re.IGNORECASE)
    found = {}
    for rows in holdings(SchoolClass.objects.filter(pk=pupil.school_class_id)):
        fields = {field.name for field in rows.model._meta.concrete_fields}
        others = rows.exclude(pupil=pupil) if "pupil" in fields else rows
        for field in (each for each in FREE_TEXT if each in fields):
            for pk, text in others.values_list("pk", field):
                if name.search(text):
                    mention = Mention(rows.model, pk, field, text, name.sub("…", text))
                    found[mention.key] = mention
    return list(found.values())

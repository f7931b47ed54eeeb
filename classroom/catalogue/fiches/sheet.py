"""A lesson as `templates/fiche/sheet.html` draws it."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _

from classroom.catalogue.fiches.panels import panel
from classroom.catalogue.printing import line_art
from classroom.catalogue.printing.drawing import Drawing
from classroom.catalogue.printing.pieces import emblem_of
from games.paper.lesson import Leader, Lesson
from games.paper.pictures import Picture

LEADERS: dict[Leader, object] = {
    "teacher": _("Avec moi"),
    "atsem": _("Avec l’ATSEM"),
    "alone": _("En autonomie"),
}
# With more characters than this in its rules or an exercise's rounds, a fiche is set in smaller type.
_LONG_RULES, _LONG_ROUNDS = 620, 900


def leader_at(place: str) -> Leader:
    """Return who leads an activity at a place. Wherever that is not plain, it is the teacher."""
    return "atsem" if place == "atsem" else "alone" if place == "alone" else "teacher"


@dataclass(frozen=True)
class Fiche:
    lesson: Lesson

    @property
    def is_half(self) -> bool:
        """Whether it takes half a sheet. Only the teacher's, for a game, takes a whole one."""
        return self.lesson.leader != "teacher" or not self.lesson.rules

    @property
    def is_dense(self) -> bool:
        lesson = self.lesson
        if lesson.rules:
            return sum(map(len, (*lesson.rules, *lesson.rulings))) > _LONG_RULES
        lines = (line for phase in lesson.phases for line in phase.lines)
        return sum(len(line.do + line.say + line.answer) for line in lines) > _LONG_ROUNDS

    @property
    def leader(self) -> object:
        return LEADERS[self.lesson.leader]

    @cached_property
    def emblem(self) -> Drawing:
        return emblem_of(self.lesson.scene)

    @cached_property
    def panels(self) -> list[tuple[Drawing, Picture]]:
        return [(panel(each, numerals=self.lesson.numerals), each) for each in self.lesson.pictures]

    @property
    def symbols(self) -> SafeString:
        names = self.emblem.art.union(*(drawing.art for drawing, _picture in self.panels))
        return mark_safe("".join(map(line_art.symbol, sorted(names))))

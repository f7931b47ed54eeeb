"""What is done at one sitting of a help, in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from classroom.planning.helping.given import GivenHelp
from games.counting.skills import SECTIONS, Section
from games.exercises.exercise import Exercise
from games.paper.exercise_lesson import advice_at


@dataclass(frozen=True)
class Sitting:
    """The first stays at the pupils' number, the second shows the next, and the third lets them try it."""

    helps: Sequence[GivenHelp]
    turn: int

    @property
    def exercise(self) -> Exercise:
        return self.helps[0].row.content

    @property
    def section(self) -> Section:
        return min((each.standing.section for each in self.helps), key=SECTIONS.index)

    @property
    def size(self) -> int:
        """Its largest quantity. It is at least 2, since "one" is only learned against another number."""
        managed = min(each.before.value or 0 for each in self.helps)
        return self.exercise.size_for(self.section, max(2, managed + (self.turn > 1)))

    @property
    def rank(self) -> str:
        if self.helps[0].row.pk is None:
            return _("Aide proposée")
        ranks = (_("1re fois sur 3"), _("2e fois sur 3"), _("3e fois sur 3"))
        return ranks[self.turn - 1]

    @property
    def mistakes(self) -> list[str]:
        return sorted({each.row.mistake for each in self.helps} - {""})

    @property
    def advice(self) -> str:
        return advice_at(self.turn, self.exercise, self.mistakes)

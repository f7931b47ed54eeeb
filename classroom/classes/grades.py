"""The four years of nursery school. Games know three sections: a TPS pupil plays as a PS."""

from typing import Literal, get_args

from django.utils.translation import gettext_lazy as _

Grade = Literal["TPS", "PS", "MS", "GS"]
GRADES: tuple[Grade, ...] = get_args(Grade)
GRADE_CHOICES = [
    ("TPS", _("Toute petite section")),
    ("PS", _("Petite section")),
    ("MS", _("Moyenne section")),
    ("GS", _("Grande section")),
]
SECTION_CHOICES = GRADE_CHOICES[1:]
NEXT_GRADE = {"TPS": "PS", "PS": "MS", "MS": "GS", "GS": "GS"}

"""What a game is told of each pupil when it starts."""

from collections.abc import Sequence
from typing import cast

from classroom.classes.models import Pupil
from games.counting.learner import Learner
from games.counting.skills import Section


def learners_of(pupils: Sequence[Pupil]) -> list[Learner]:
    return [Learner(cast("Section", pupil.section)) for pupil in pupils]

"""One pupil in one topic on one day: what has been noted, and what is left to ask."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from django.utils import timezone

from classroom.evidence.models import Answer, Note
from classroom.evidence.recording import verdict_of
from classroom.evidence.standings import Standing
from classroom.evidence.topics import Topic
from classroom.evidence.verdicts import Verdict
from classroom.planning.models import CHECK, Participant
from games.counting.interview import Interview
from games.counting.levels import OBSERVED

NOTE_TRUSTED_FOR = timedelta(weeks=4)
"""For so long, a number that the teacher typed is checked only if the teacher asks."""


@dataclass(frozen=True)
class Sitting:
    """It gives the same question until the pupil has answered it."""

    standing: Standing
    topic: Topic
    day: date
    answers: Sequence[Answer]
    """Those that an adult noted that day, since the teacher's last number."""
    is_absent: bool
    is_today: bool
    is_check: bool = False
    """Whether it is the check that ends a help, which is asked whatever is already known."""
    others_come_first: bool = False
    """Whether a pupil on the same page has no number yet."""

    @property
    def verdicts(self) -> list[Verdict]:
        return [verdict_of(answer) for answer in self.answers]

    @property
    def note(self) -> Note | None:
        """That day's note, which another entry corrects."""
        notes = (it for it in reversed(self.standing.notes) if it.topic == self.topic.key)
        of_the_day = (it for it in notes if timezone.localdate(it.time) == self.day)
        return next((it for it in of_the_day if not it.follows_answers), None)

    @cached_property
    def interview(self) -> Interview | None:
        """None where no question can be asked: in a topic that is no skill, or on a past day."""
        standing, skill = self.standing, self.topic.skill
        if skill is None or not self.is_today:
            return None
        asked = ((answer.number, verdict_of(answer) == "right") for answer in self.answers)
        seed = f"{standing.pupil.picture} {self.day}"
        interview = Interview.on(self.day, skill, standing.section, standing.summary.estimator, asked, seed)
        return replace(interview, insists=self.is_check)

    @property
    def rests_on_a_note(self) -> bool:
        """Whether the pupil's number is a recent one of the teacher's, which nothing puts in doubt."""
        reach = self.standing.reach(self.topic.key)
        if self.answers or not reach.noted or reach.to_check:
            return False
        noted_on = timezone.localdate(self.standing.judgements(self.topic.key)[-1].time)
        return self.day - noted_on < NOTE_TRUSTED_FOR

    @property
    def can_wait(self) -> bool:
        """Whether the pupil has a recent number, and leaves the adult's time to those who have none."""
        skill, reach = self.topic.skill, self.standing.reach(self.topic.key)
        last = skill and self.standing.summary.last_answered.get(skill)
        if self.answers or reach.value is None or reach.to_check or not (last and self.others_come_first):
            return False
        return self.day - timezone.localdate(last) < NOTE_TRUSTED_FOR

    @property
    def is_resting(self) -> bool:
        """Whether the pupil's questions wait until the teacher asks for them."""
        is_known = (self.rests_on_a_note or self.can_wait) and not (self.is_check and self.note is None)
        return is_known or (self.is_absent and not self.answers)

    @property
    def is_to_ask(self) -> bool:
        """Whether Dédo is unsure enough to propose a question."""
        return not self.is_resting and bool(self.interview and self.interview.question)

    @property
    def is_to_place(self) -> bool:
        """Whether the pupil has no number yet, and a question."""
        return self.standing.reach(self.topic.key).value is None and self.is_to_ask


def sittings_of(
    standings: Sequence[Standing], topic: Topic, day: date, absent: Collection[int], *, is_today: bool
) -> list[Sitting]:
    """Return the sitting of each pupil, in two queries."""
    pupils = [standing.pupil for standing in standings]
    noted = Answer.objects.filter(pupil__in=pupils, kind=OBSERVED, skill=topic.key, time__date=day)
    answers = list(noted.defer("detail").order_by("time", "id"))
    checks = Participant.objects.filter(activity__place=CHECK, activity__day=day, activity__skill=topic.key)
    checked = set(checks.filter(pupil__in=pupils).values_list("pupil", flat=True))

    def since_the_last_note(standing: Standing) -> list[Answer]:
        last = standing.judgements(topic.key)[-1:]
        own = (answer for answer in answers if answer.pupil_id == standing.pupil.pk)
        return [answer for answer in own if all(answer.time > note.time for note in last)]

    sittings = [
        Sitting(it, topic, day, since_the_last_note(it), pupil.pk in absent, is_today, pupil.pk in checked)
        for it, pupil in zip(standings, pupils, strict=True)
    ]
    if any(each.is_to_place for each in sittings):
        return [replace(each, others_come_first=True) for each in sittings]
    return sittings

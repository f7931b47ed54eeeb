"""The few pupils named under « À reprendre »: a newcomer, help, a mistake that recurs, a better group."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import chain, zip_longest

from django.utils.translation import gettext as _

from classroom.classes.models import Pupil
from classroom.planning.groups import Suggestion
from classroom.planning.helping.given import GivenHelp
from classroom.planning.helping.sittings import Sitting
from classroom.planning.plan import Plan
from classroom.web.dates import written
from games.counting.skills import SKILLS

MOST_NAMED = 3


@dataclass(frozen=True)
class ShownHelp:
    """Help that is offered or under way, in words."""

    plan: Plan
    given: GivenHelp

    @property
    def is_offer(self) -> bool:
        return self.given.row.pk is None

    @property
    def text(self) -> str:
        """What follows the pupil's name."""
        row, number = self.given.row, self.given.before.value or 0
        words = {"skill": self.given.topic.short, "number": number, "next": number + 1}
        if not self.is_offer:
            return (
                f"{row.pattern.label}. {row.pattern.remedy}"
                if row.pattern
                else _("travaille « %(skill)s », pour aller jusqu’à %(next)d.") % words
            )
        if row.pattern:
            return _("en est à %(number)d en « %(skill)s », et %(mistake)s.") % {
                **words,
                "mistake": row.pattern.label,
            }
        return _("en est à %(number)d en « %(skill)s ». Une aide pour aller à %(next)d ?") % words

    def progress_on(self, day: date) -> str:
        """Return which sitting is that day's or the next, and the day of the check."""
        sittings, check = self._ahead
        said = _("Aide")
        if coming := next((it for it in (*self.given.sittings, *sittings) if it >= day), None):
            said += f", {Sitting([self.given], self.plan.schedule.turn_of(self.given, coming)).rank}"
        if check:
            said += " · " + _("à revérifier le %(day)s") % {"day": written(check, "j N")}
        return said

    @property
    def dates(self) -> str:
        """The days of what is still to come."""
        sittings, check = self._ahead
        said = [
            _("Dix minutes %(days)s.") % {"days": ", ".join(written(it, "l j F") for it in sittings)}
        ] * bool(sittings)
        return " ".join(
            [*said, *[_("À revérifier %(day)s.") % {"day": written(check, "l j F")}] * bool(check)]
        )

    @cached_property
    def _ahead(self) -> tuple[list[date], date | None]:
        return self.plan.schedule.ahead(self.given)


@dataclass(frozen=True)
class FollowUp:
    pupil: Pupil
    text: str
    """What follows the pupil's name."""
    suggestion: Suggestion | None = None
    help: ShownHelp | None = None
    status: str = ""


def follow_ups(plan: Plan, day: date, at_hand: Collection[Pupil]) -> list[FollowUp]:
    """Return one line for each of three pupils at most.

    Help and mistakes come first for the pupils `at_hand`, whom the teacher has that day, so each has a turn.
    """
    suggestions = plan.suggestions() if plan.is_wanted else []
    newcomers = [_moving(each) for each in suggestions if each.origin is None]
    moves = [_moving(each) for each in suggestions if each.origin]
    mistakes = sorted(_mistakes(plan, day), key=lambda each: each.pupil not in at_hand)
    helps, offers = (
        _helping(plan, it.values(), at_hand) for it in (plan.offers.under_way, plan.offers.offered())
    )
    helped = {each.pupil for each in (*helps, *offers)}
    mistakes = [each for each in mistakes if each.pupil not in helped]
    by_pupil: dict[Pupil, FollowUp] = {}
    for each in chain(newcomers, *zip_longest(helps, offers, mistakes, moves)):
        if each:
            by_pupil.setdefault(each.pupil, each)
    return [
        replace(each, status=each.help.progress_on(day)) if each.help and not each.help.is_offer else each
        for each in list(by_pupil.values())[:MOST_NAMED]
    ]


def _helping(plan: Plan, helps: Iterable[GivenHelp], at_hand: Collection[Pupil]) -> list[FollowUp]:
    shown = (ShownHelp(plan, given) for given in helps)
    lines = (FollowUp(each.given.standing.pupil, each.text, help=each) for each in shown)
    return sorted(lines, key=lambda each: each.pupil not in at_hand)


def _mistakes(plan: Plan, day: date) -> Iterator[FollowUp]:
    """Yield the recurring mistakes of the pupils who are present, the most frequent first."""
    present = (each for each in plan.standings if each.pupil.pk not in plan.absent_on(day))
    found = [(each.pupil, mistake) for each in present for mistake in each.summary.mistakes.recurring()]
    for pupil, mistake in sorted(found, key=lambda each: -each[1].times):
        yield FollowUp(pupil, f"{mistake.pattern.label}. {mistake.pattern.remedy}")


def _moving(suggestion: Suggestion) -> FollowUp:
    words = {"group": suggestion.group.name, "number": suggestion.number}
    if suggestion.origin is None:
        text = _("n’a pas encore de groupe. Dédo propose « %(group)s ».") % words
    elif suggestion.skill and suggestion.number:
        words["skill"] = str(SKILLS[suggestion.skill].short).lower()
        text = _("serait mieux dans « %(group)s » (%(skill)s : jusqu’à %(number)d).") % words
    else:
        text = _("serait mieux dans « %(group)s ».") % words
    return FollowUp(suggestion.pupil, text, suggestion)

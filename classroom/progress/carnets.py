"""What goes into a pupil's carnet de suivi: their successes, and what the teacher has made of them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Max
from django.utils import timezone

from classroom.classes.models import Pupil
from classroom.classes.periods import Period, SchoolCalendar
from classroom.evidence.models import Answer
from classroom.evidence.standings import Standing, standings_of, topics_of
from classroom.planning.helping.given import GivenHelp, helps_of
from classroom.progress.gauges import ReachGauge
from classroom.progress.models import Carnet
from classroom.progress.successes import Success, success_in
from classroom.progress.year_summaries import SummaryLine, summary_of
from games.advice.families import game_for_home, name_for_families
from games.counting.skills import SKILLS
from games.paper.kit import Kit, kit_of
from games.version import Version

MOST_GAMES = 6
_MOST_COMMENT_LINES = 3
_MOST_HELPS = 2


@dataclass(frozen=True)
class CarnetSheet:
    """One child's page. It has the success in each topic."""

    standing: Standing
    carnet: Carnet
    successes: list[Success]
    games: list[str]
    helps: list[GivenHelp]
    """Those that had a sitting, oldest first."""
    period: Period
    """Of its heading and its summary."""

    @property
    def pupil(self) -> Pupil:
        return self.standing.pupil

    @property
    def ticked(self) -> list[Success]:
        return [success for success in self.successes if not success.hidden_by(self.carnet.unticked)]

    @property
    def new(self) -> list[Success]:
        return [success for success in self.ticked if not success.is_among(self.carnet.printed)]

    @property
    def printed_comment(self) -> str:
        """The comment, with its lines run together if they would push it off the sheet."""
        lines = [line.strip() for line in self.carnet.comment.splitlines() if line.strip()]
        return ("\n" if len(lines) <= _MOST_COMMENT_LINES else " ").join(lines)

    @cached_property
    def summary(self) -> list[SummaryLine]:
        return summary_of(self.standing, self.period)

    @property
    def from_tablet(self) -> bool:
        return any(line.from_tablet for line in self.summary)

    @property
    def secure_and_fragile(self) -> tuple[list[ReachGauge], list[ReachGauge]]:
        """Its numbers that surely meet what is expected, and the others. What was not seen is in neither."""
        gauges = [it.gauge for it in self.summary if it.gauge.expected and it.gauge.value is not None]
        secure = [gauge for gauge in gauges if gauge.met and not (gauge.unsure or gauge.reach.to_check)]
        return secure, [gauge for gauge in gauges if gauge not in secure]

    @cached_property
    def what_helped(self) -> list[GivenHelp]:
        """The latest helps, up to its period, that were followed by a sure rise."""
        risen = (it for it in self.helps if it.outcome == "risen" and it.after and it.after.sure)
        return [each for each in risen if each.sittings[0] <= self.period.end.date()][-_MOST_HELPS:]

    @cached_property
    def home_game(self) -> Version | None:
        """A game for the skill of its last help."""
        numbers = {skill: self.standing.reach(skill).value for skill in SKILLS}
        return game_for_home(self.standing.section, numbers, self.helps[-1].row.need.skill)

    @property
    def home_kit(self) -> Kit | None:
        return kit_of(self.home_game.game(2)) if self.home_game else None


def sheets_of(pupils: Sequence[Pupil], past: Period | None = None) -> list[CarnetSheet]:
    """Return the sheets of some pupils of one class. With `past`, their summaries are of that period."""
    if not pupils:
        return []
    period = past or SchoolCalendar.of(pupils[0].school_class_id).at(timezone.now())
    carnets = Carnet.objects.in_bulk([pupil.pk for pupil in pupils])
    games: dict[int, list[str]] = defaultdict(list)
    # A pupil who only ever answered about someone else's throw did not play.
    own_turns = Answer.objects.filter(pupil__in=pupils).exclude(setting="watching")
    for pupil_id, slug, _last in (
        own_turns.values_list("pupil", "game").annotate(last=Max("id")).order_by("last")
    ):
        if name := name_for_families(slug):
            games[pupil_id].append(name)
    standings = standings_of(pupils)
    helps = helps_of(standings)
    return [
        CarnetSheet(
            standing,
            carnets.get(standing.pupil.pk) or Carnet(pupil=standing.pupil),
            [success for topic in topics_of([standing]) if (success := success_in(standing, topic))],
            games[standing.pupil.pk][-MOST_GAMES:],
            [given for given in helps[standing.pupil.pk] if given.sittings],
            period,
        )
        for standing in standings
    ]

"""What goes into a pupil's carnet de suivi: dated successes, in the child's own voice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import Min
from django.utils.translation import gettext_lazy as _

from classroom.classes.models import Pupil
from classroom.progress.evidence import game_name
from classroom.progress.illustrations import Shape, illustration
from classroom.progress.models import Carnet
from classroom.progress.programme import expected_band
from classroom.sessions.evidence.standings import Mark, Standing, standings_of
from classroom.sessions.models import Answer
from games.counting.skills import BANDS, SKILLS, Skill

MOST_GAMES = 6

_I_CAN = {
    "recognise": _("Je reconnais les quantités jusqu’à %(n)d."),
    "count": _("Je sais compter %(n)d objets."),
    "give": _("Je sais prendre %(n)d jetons."),
    "match": _("Je trouve le domino qui a autant de points, jusqu’à %(n)d."),
    "digit": _("Je lis les nombres jusqu’à %(n)d."),
    "sequence": _("Je sais quel nombre vient après, jusqu’à %(n)d."),
    "compare": _("Je sais dire qui en a le plus, jusqu’à %(n)d."),
    "track": _("Je déplace mon pion sur une piste, jusqu’à la case %(n)d."),
    "add": _("Je trouve combien ça fait en tout, jusqu’à %(n)d."),
    "decompose": _("Je trouve ce qui manque pour faire %(n)d."),
    "subtract": _("Je trouve ce qui reste quand on en enlève, jusqu’à %(n)d."),
}


@dataclass(frozen=True)
class Success:
    mark: Mark
    number: int
    """One that the child has really managed, which may be short of the top of the band."""

    @property
    def key(self) -> str:
        return f"{self.mark.skill}:{self.mark.band}"

    @property
    def sentence(self) -> str:
        return _I_CAN[self.mark.skill] % {"n": self.number}

    @property
    def shapes(self) -> list[Shape]:
        return illustration(self.mark.skill, self.number)


@dataclass(frozen=True)
class CarnetSheet:
    """One child's page. It has the highest success in each skill."""

    standing: Standing
    carnet: Carnet
    successes: list[Success]
    games: list[str]

    @property
    def pupil(self) -> Pupil:
        return self.standing.pupil

    @property
    def ticked(self) -> list[Success]:
        return [success for success in self.successes if success.key not in self.carnet.unticked]

    @property
    def new(self) -> list[Success]:
        return [success for success in self.ticked if success.key not in self.carnet.printed]

    @property
    def summary(self) -> Iterator[tuple[Mark, Mark | None]]:
        """For each skill, the level at what GS expects and, if it falls short, the highest success."""
        for skill in SKILLS:
            band, best = expected_band(skill, "GS") or BANDS[0], self.standing.best(skill)
            mark = self.standing.mark(skill, band)
            if best and best.band > band and not mark.by_teacher:
                mark = Mark(skill, band, "acquired", best.since, best.by_teacher)
            yield mark, best if best and best.band < band else None


def sheets_of(pupils: Sequence[Pupil]) -> list[CarnetSheet]:
    carnets = Carnet.objects.in_bulk([pupil.pk for pupil in pupils])
    games: dict[int, list[str]] = defaultdict(list)
    played = Answer.objects.filter(pupil__in=pupils).values_list("pupil", "game").annotate(first=Min("time"))
    for pupil_id, slug, _first in played.order_by("first"):
        games[pupil_id].append(game_name(slug))
    return [
        CarnetSheet(
            standing,
            carnets.get(standing.pupil.pk) or Carnet(pupil=standing.pupil),
            [success for skill in SKILLS if (success := _success(standing, skill))],
            games[standing.pupil.pk][-MOST_GAMES:],
        )
        for standing in standings_of(pupils)
    ]


def _success(standing: Standing, skill: Skill) -> Success | None:
    mark = standing.best(skill)
    if mark is None:
        return None
    return Success(mark, min(mark.band, standing.extent(skill).reach.value or mark.band))

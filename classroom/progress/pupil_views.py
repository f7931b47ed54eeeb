"""A pupil's page, and the answers behind their numbers."""

import re
from dataclasses import dataclass
from datetime import datetime

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from classroom.classes.access import pupil_for
from classroom.classes.models import Pupil
from classroom.classes.periods import SchoolCalendar
from classroom.evidence.models import Note
from classroom.evidence.standings import Standing, standings_of, topics_of
from classroom.evidence.targets import chosen_targets
from classroom.evidence.topics import SKILL_TOPICS
from classroom.planning.pages.follow_ups import ShownHelp
from classroom.planning.plan import Plan
from classroom.progress.chart import curve_of
from classroom.progress.forms import SKILL_CHOICES
from classroom.progress.gauges import gauge_of
from classroom.progress.shown_answers import ShownAnswer, shown_answers
from classroom.sessions.models import Session
from classroom.sessions.play_time import seconds_played
from classroom.sessions.screen_time import screen_times
from games.counting.levels import OBSERVED
from games.counting.skills import BANDS, CORE_SKILLS, SKILLS

LATEST_ANSWERS = 10
LATEST_ENTRIES = 8
ANSWERS_ON_A_PAGE = 12


@dataclass(frozen=True)
class Entry:
    """Something that an adult entered: a note, or else an observed answer."""

    time: datetime
    note: Note | None = None
    told: ShownAnswer | None = None


@login_required
def pupil_page(request: HttpRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_for(request.user, pupil_id)
    (standing,) = standings_of([pupil])
    chosen = chosen_targets(pupil.school_class_id).get(standing.section)
    now, targets = timezone.now(), chosen.skills if chosen else ()
    first = [SKILL_TOPICS[skill] for skill in (*CORE_SKILLS, *targets)]
    topics = dict.fromkeys((*first, *topics_of([standing])))
    period = SchoolCalendar.of(pupil.school_class_id).at(now)
    gauges = [gauge_of(standing, topic, period) for topic in topics]
    entries = _entries(standing)
    classmates = sorted({pupil, *pupil.school_class.pupils.all()}, key=Pupil.alphabetical)
    place = classmates.index(pupil)
    mistakes = standing.summary.mistakes.recurring()
    context = {
        "school_class": pupil.school_class,
        "pupil": pupil,
        "previous": classmates[place - 1],
        "next": classmates[(place + 1) % len(classmates)],
        "standing": standing,
        "minutes": round(seconds_played(pupil) / 60),
        "screen_time": screen_times(pupil.school_class, [pupil])[0],
        "aimed": targets,
        "courses": [(gauge, curve_of(standing, gauge.topic, now)) for gauge in gauges if gauge.placed],
        "unplaced": [
            (_("À confirmer"), [gauge for gauge in gauges if gauge.seen and not gauge.placed]),
            (capfirst(_("pas encore vu")), [gauge for gauge in gauges if not gauge.seen and gauge.expected]),
        ],
        "disputes": [gauge for gauge in gauges if gauge.reach.to_check],
        "mistakes": [(found, found.skill and SKILLS[found.skill]) for found in mistakes],
        "entries": entries[:LATEST_ENTRIES],
        "older_entries": entries[LATEST_ENTRIES:],
        "latest": shown_answers(pupil, pupil.answers.exclude(kind=OBSERVED).order_by("-id")[:LATEST_ANSWERS]),
    }
    return render(request, "progress/pupil.html", context | _help(pupil))


def _help(pupil: Pupil) -> dict[str, object]:
    """Return the help that is under way or offered, and those that had a sitting, the latest first."""
    plan = Plan(pupil.school_class)
    if pupil not in plan.pupils:
        # Erased or moved since the page began.
        return {}
    offers = plan.offers
    if pupil.pk not in offers.given:  # Erased or moved since the page began.
        return {}
    present = offers.under_way.get(pupil.pk) or offers.offer_to(pupil)
    helps = [given for given in reversed(offers.given[pupil.pk]) if given.sittings]
    last = helps[0] if helps and helps[0].outcome == "flat" and helps[0].now == helps[0].after else None
    return {
        "help": present and ShownHelp(plan, present),
        "helps": helps,
        "has_nothing_left": last and not offers.untried(last.standing, last.row.need.skill),
    }


@login_required
def answers(request: HttpRequest, pupil_id: int) -> HttpResponse:
    """Show a pupil's answers: all, or those of a `skill`, of a `session`, up to `band`, or `wrong`."""
    pupil = pupil_for(request.user, pupil_id)
    skill = next((each for each in SKILLS if each == request.GET.get("skill")), None)
    band = next((each for each in range(1, BANDS[-1] + 1) if str(each) == request.GET.get("band")), None)
    chosen = pupil.answers.order_by("-id").prefetch_related(
        "seat__table__seats__pupil", "seat__table__session"
    )
    if skill:
        chosen = chosen.filter(skill=skill)
    if band:
        chosen = chosen.filter(number__lte=band)
    if session := _session(pupil, request.GET.get("session", "")):
        chosen = chosen.filter(seat__table__session=session)
    if "wrong" in request.GET:
        chosen = chosen.filter(correct=False)
    page = Paginator(chosen, ANSWERS_ON_A_PAGE).get_page(request.GET.get("page"))
    period = SchoolCalendar.of(pupil.school_class_id).at(timezone.now())
    (standing,) = standings_of([pupil])
    context = {
        "school_class": pupil.school_class,
        "pupil": pupil,
        "skills": SKILL_CHOICES,
        "skill": skill,
        "bands": sorted({*BANDS, band or BANDS[0]}),
        "band": band,
        "session": session,
        "gauge": gauge_of(standing, SKILL_TOPICS[skill], period) if skill else None,
        "page": page,
        "answers": shown_answers(pupil, page),
    }
    return render(request, "progress/answers.html", context)


def _session(pupil: Pupil, asked: str) -> Session | None:
    is_an_id = re.fullmatch(r"[0-9]{1,9}", asked)
    return pupil.school_class.sessions.filter(pk=asked).first() if is_an_id else None


def _entries(standing: Standing) -> list[Entry]:
    """Return all that adults have entered about a pupil, the latest first."""
    observed = standing.pupil.answers.filter(kind=OBSERVED).order_by("id")
    entries = [Entry(answer.time, told=ShownAnswer(answer)) for answer in observed]
    entries += [Entry(note.time, note) for note in standing.notes]
    return sorted(entries, key=lambda entry: entry.time)[::-1]

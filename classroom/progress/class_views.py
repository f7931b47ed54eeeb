"""The class page."""

from dataclasses import replace

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.classes.access import class_for
from classroom.classes.enrolment import lock
from classroom.classes.models import SchoolClass
from classroom.progress.advice import Pick, groups_for, need_of, not_seen_lately, pick_for
from classroom.progress.forms import AdvisedGroupForm, TargetsForm
from classroom.progress.overview import overview
from classroom.progress.periods import Period, periods_since
from classroom.progress.programme import meets_expectation, proposed_targets
from classroom.sessions.evidence.learners import targets_of
from classroom.sessions.evidence.targets import aims_of
from classroom.progress.advice_views import advice_context
from classroom.sessions.evidence.standings import standings_of
from classroom.sessions.models import Answer, Seat, Session, Target
from classroom.sessions.planning.settings_form import last_settings
from classroom.sessions.seating.lifecycle import open_session, prepare_session
from classroom.sessions.seating.plans import form_tables
from games.catalogue import game_named
from games.counting.skills import SKILLS

LATEST_SESSIONS = 3


@login_required
def class_page(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class, now = class_for(request.user, class_id), timezone.now()
    standings = standings_of(school_class.pupils_by_name())
    aims = aims_of(class_id, standings)
    targets = tuple(dict.fromkeys(skill for each in aims.values() for skill in each.skills))
    starts = [start for standing in standings if (start := standing.first_seen)]
    periods = periods_since(min(starts, default=now), now)
    period = next((each for each in periods if each.key == request.GET.get("period")), periods[0])
    sort, every_skill = request.GET.get("sort", "name"), "all" in request.GET
    with_answers = Exists(Answer.objects.filter(seat__table__session=OuterRef("pk")))
    context = {
        "school_class": school_class,
        "overview": overview(standings, targets, period, sort, every_skill=every_skill),
        "mixed": len({standing.pupil.grade for standing in standings}) > 1,
        "observed": bool(starts),
        "periods": periods,
        "period": period,
        "new_since": period.start,
        "sort": sort,
        "every_skill": every_skill,
        **advice_context(school_class, standings, aims),
        "sessions": school_class.sessions.filter(with_answers).order_by("-opened_at")[:LATEST_SESSIONS],
    }
    return render(request, "progress/class.html", context)

"""The class page, its target skills, and turning its advice into a session."""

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
from classroom.progress.class_table import table_context
from classroom.progress.forms import AdvisedGroupForm, TargetsForm
from classroom.progress.periods import Period
from classroom.progress.programme import meets_expectation, proposed_targets
from classroom.sessions.evidence.learners import targets_of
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
    chosen = targets_of(class_id)
    targets = chosen or proposed_targets(standings)
    unseen = not_seen_lately(standings, now)
    needs = [need for standing in unseen for skill in targets if (need := need_of(standing, skill))]
    unseen_pupils = [standing.pupil for standing in unseen]
    with_answers = Exists(Answer.objects.filter(seat__table__session=OuterRef("pk")))
    context = {
        "school_class": school_class,
        **table_context(request.GET, standings, targets, now),
        "targets": [(skill, SKILLS[skill]) for skill in targets],
        "targets_are_chosen": bool(chosen),
        "targets_are_old": school_class.targets.filter(chosen_at__lt=Period.at(now).start).exists(),
        "groups": groups_for([each for each in standings if each.pupil not in unseen_pupils], targets, now),
        "unseen": unseen_pupils,
        "unseen_pick": pick_for(needs[0].skill, needs[0].band, unseen_pupils, now) if needs else None,
        "sessions": school_class.sessions.filter(with_answers).order_by("-opened_at")[:LATEST_SESSIONS],
    }
    return render(request, "progress/class.html", context)


@login_required
def targets(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request.user, class_id)
    form = TargetsForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with transaction.atomic():
            lock(school_class)
            school_class.targets.all().delete()
            Target.objects.bulk_create(
                Target(school_class=school_class, skill=skill, chosen_at=timezone.now())
                for skill in form.cleaned_data["skills"]
            )
        messages.success(request, _("Les questions des prochaines parties viseront ces compétences."))
        return redirect("progress:class", class_id)
    standings = standings_of(school_class.pupils_by_name())
    proposed = proposed_targets(standings)
    context = {
        "school_class": school_class,
        "form": form,
        "proposed": proposed,
        "ticked": form["skills"].value() if form.is_bound else targets_of(class_id) or proposed,
        "pupils": len(standings),
        "skills": [
            (
                skill,
                info,
                sum(bool(each.best(skill)) and meets_expectation(each, skill) for each in standings),
            )
            for skill, info in SKILLS.items()
        ],
    }
    return render(request, "progress/targets.html", context)


@login_required
@require_POST
def play_advice(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request.user, class_id)
    form = AdvisedGroupForm(school_class, request.POST)
    if not form.is_valid():
        messages.error(request, _("Ce groupe a changé entre-temps. Voici les conseils à jour."))
        return redirect("progress:class", class_id)
    pick = Pick(game_named(form.cleaned_data["game"]), form.cleaned_data["preset"])
    pupils = list(form.cleaned_data["pupils"])
    if _children_are_playing(school_class) and not form.cleaned_data["replace"]:
        context = {"school_class": school_class, "pick": pick, "pupils": pupils}
        return render(request, "progress/replace_session.html", context)
    settings = last_settings(school_class)
    tables = form_tables(pick.game, pupils)
    plans = [replace(table, preset=pick.preset, minutes=settings["minutes"]) for table in tables]
    open_session(prepare_session(school_class, plans, by_arrival=True, **settings))
    return redirect("sessions:current", class_id)


def _children_are_playing(school_class: SchoolClass) -> bool:
    sessions = Session.objects.open().filter(school_class=school_class)
    return Seat.objects.filter(table__session__in=sessions, tablet__isnull=False).exists()

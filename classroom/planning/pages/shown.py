"""An activity as every page words it: its step, its objective, its materials and what starts it."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import product
from typing import cast

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.catalogue.fiches.sheet import Fiche
from classroom.classes.models import Pupil
from classroom.classes.week import PLACES
from classroom.planning import launching
from classroom.planning.exercises import Variant, variants
from classroom.planning.helping.sittings import Sitting
from classroom.planning.models import CHECK, HELP, HELP_PLACES, TOGETHER, WHOLE_DAY, Activity
from classroom.planning.pages import fiches
from classroom.planning.plan import Plan
from classroom.planning.printing.equipment import Equipment
from classroom.web.dates import written
from games.counting.objectives import OBJECTIVES, Objective, objectives_of
from games.counting.skills import Section
from games.engine.scenes import Scene
from games.paper.coaching import COACHING


@dataclass(frozen=True)
class ShownActivity:
    plan: Plan
    activity: Activity

    @property
    def pupil_ids(self) -> str:
        return " ".join(str(pupil.pk) for pupil in self.activity.pupils)

    @property
    def anchor(self) -> str:
        """An element's id, which stays the same once a proposal is stored."""
        return f"{self.activity.place}-{self.activity.day}-{min(self.pupil_ids.split(), default='')}"

    @property
    def is_atelier(self) -> bool:
        """Whether it is at one of the week's places."""
        return self.activity.place in PLACES

    @property
    def is_together(self) -> bool:
        return self.activity.place == TOGETHER

    @cached_property
    def help(self) -> Sitting | None:
        return self.plan.schedule.sitting(self.activity) if self.activity.place == HELP else None

    @cached_property
    def variants(self) -> list[Variant]:
        """The rounds of an exercise, for each section."""
        return variants(self.plan, self.activity)

    @property
    def sections(self) -> list[Section]:
        """Those for which its exercise has a variant."""
        return list(dict.fromkeys(each.section for each in self.variants))

    @property
    def objectives(self) -> list[tuple[Objective, Section]]:
        """What it works on of the programme, and for which section."""
        worked = [
            (OBJECTIVES[key], each.section)
            for each in self.variants
            for key in each.exercise.objectives
            if each.section in each.exercise.sections
        ]
        if self.activity.version:
            sections = {cast("Section", pupil.section) for pupil in self.activity.pupils}
            worked = list(product(objectives_of(self.activity.skill), sections))
        return [(objective, section) for objective, section in worked if objective.expected(section)]

    @property
    def is_ahead(self) -> bool:
        """Whether it is for a later day, or for none."""
        return self.activity.day is None or self.activity.day > self.plan.today

    @property
    def is_missed(self) -> bool:
        """Whether its day has passed with no sign that it took place."""
        activity = self.activity
        is_past = activity.day is not None and activity.day < self.plan.today
        return is_past and activity.kind != "other" and not (activity.is_done or activity.is_put_off)

    @property
    def status(self) -> str:
        if self.activity.is_done:
            return _("Fait")
        return _("Reporté") if self.activity.is_put_off else _("Pas fait") if self.is_missed else ""

    @property
    def scene(self) -> dict[str, str] | None:
        """The paths of its game's place and character, under static/."""
        activity = self.activity
        if self.is_together or not (activity.version or activity.exercise):
            return None
        scene = activity.version.rules.scene if activity.version else Scene()
        return {
            "place": f"scenes/places/{scene.place}.svg",
            "character": f"scenes/characters/{scene.character}.svg",
        }

    @property
    def step(self) -> str:
        version = self.activity.version
        return self.plan.versions.label(version) if version and self.activity.kind == "game" else ""

    @property
    def title(self) -> str:
        return self.activity.title

    @property
    def aim(self) -> str:
        if self.help:
            words = {"skill": self.help.helps[0].topic.short, "band": self.help.size}
            return f"{self.help.rank} · " + _("%(skill)s jusqu’à %(band)d") % words
        if self.activity.kind != "bilan" and self.activity.place != CHECK:
            return self.activity.aim
        if len(pupils := self.activity.pupils) == 1:
            return _("Jusqu’où va %(pupil)s ?") % {"pupil": pupils[0].display_name}
        return _("Jusqu’où va chacun ?")

    @property
    def goal(self) -> str:
        """Its objective as a sentence."""
        if self.activity.exercise:
            return self.activity.exercise.goal
        return str(COACHING[self.activity.need.skill].goal) if self.activity.need else ""

    @property
    def instructions(self) -> str:
        """What the children do, in a sentence."""
        activity = self.activity
        if activity.kind == "bilan":
            return _("Cinq minutes de questions chacun.")
        if activity.version:
            return str(activity.version.rules.about.summary)
        if activity.place == CHECK:
            return _("Quelques questions, dans « Noter ».")
        if self.help:
            return self.help.advice
        own = (each.rounds[0] for each in reversed(self.variants) if each.exercise == activity.exercise)
        return next((f"« {each.say} »" for each in own), "")

    @property
    def reminder(self) -> str:
        """Whether its group knows the game or, with no game, what to do."""
        activity, play = self.activity, self.activity.last_play
        if activity.kind != "game" or activity.group is None or activity.is_done or not activity.day:
            return self.instructions
        if play is None:
            return _("Nouveau jeu. %(summary)s") % {"summary": self.instructions}
        day = {"day": written(play.day, "l j F")}
        return (
            _("Ils y ont joué %(day)s.") if play.day < self.plan.today else _("Ils y jouent aussi %(day)s.")
        ) % day

    @property
    def materials(self) -> str:
        """What to gather for all its pupils, whoever is absent."""
        activity = self.activity
        if activity.exercise:
            used = dict.fromkeys([activity.exercise, *(each.exercise for each in self.variants)])
            return " · ".join(str(each.gather) for each in used)
        if activity.place == "tablets" and activity.version:
            return " · ".join(filter(None, [_("Les tablettes"), self.equipment.in_words()]))
        return self.equipment.in_words()

    @cached_property
    def equipment(self) -> Equipment:
        return Equipment.of(self.plan, self.activity)

    @property
    def printed(self) -> str:
        """Its boards that the class already has."""
        return self.equipment.boards(self.plan.school_class.stock, printed=True)

    @property
    def to_print(self) -> str:
        return self.equipment.boards(self.plan.school_class.stock, printed=False)

    @property
    def sittings(self) -> str:
        """How its pupils take turns at the tablets."""
        children, tablets = len(self.on_tablets), self.plan.week.tablets
        if not (children and tablets):
            return ""
        turns = launching.sittings_of(self.plan, self.activity)
        having = ngettext("%(count)d tablette", "%(count)d tablettes", tablets) % {"count": tablets}
        if turns * tablets < children:
            return _("%(tablets)s, à plusieurs par tablette") % {"tablets": having}
        minutes = launching.table_plans(self.plan, self.activity)[0].minutes
        taking = ngettext(
            "%(count)d passage de %(minutes)d min", "%(count)d passages de %(minutes)d min", turns
        )
        return f"{having} · {taking % {'count': turns, 'minutes': minutes}}"

    @cached_property
    def on_tablets(self) -> list[Pupil]:
        return launching.on_tablets(self.plan, self.activity)

    @property
    def without_tablet(self) -> list[Pupil]:
        """Those who are present at the tablets' place, and play on paper."""
        if self.activity.place != "tablets" or self.activity.is_done or not self.activity.version:
            return []
        return [pupil for pupil in self.activity.present if pupil not in self.on_tablets]

    @property
    def without_board(self) -> list[Pupil]:
        """Those who are present, and may not be in front of the board."""
        return [pupil for pupil in self.activity.present if not self.plan.week.may_use(pupil, "board")]

    @property
    def projected(self) -> list[Variant]:
        """The variants of the five minutes that can be shown at the board, to those who may see it."""
        week = self.plan.week
        allowed = {pupil.section for pupil in self.activity.pupils if week.may_use(pupil, "board")}
        return [it for it in self.variants if it.section in allowed and self.is_together and week.has_board]

    @property
    def projection_address(self) -> str:
        query = {"activity": self.activity.proposal_key}
        return reverse("board:board", args=[self.plan.school_class.pk], query=query) if self.projected else ""

    @cached_property
    def ways(self) -> list[launching.Way]:
        return [] if self.plan.school_class.is_archived else launching.ways_of(self.plan, self.activity)

    @property
    def is_for_tablets(self) -> bool:
        return self.activity.place == "tablets" and "tablets" in self.ways

    @cached_property
    def fiche(self) -> Fiche | None:
        return fiches.fiche_of(self.plan, self.activity)

    @cached_property
    def fiche_address(self) -> str:
        return fiches.fiche_address(self.plan, self.activity)

    @property
    def is_in_journal(self) -> bool:
        """Whether the cahier journal says all that is done, so that the week prints no fiche for it."""
        return self.activity.place == HELP or not self.fiche_address

    @property
    def journal_note(self) -> str:
        """What follows its title in the cahier journal."""
        is_told = self.activity.kind == "bilan" or self.activity.place in HELP_PLACES
        return self.instructions if is_told else self.step

    @property
    def kit_address(self) -> str:
        return launching.address_of(self.activity, "paper") if "paper" in self.ways else ""

    @property
    def address(self) -> str:
        """The page on which it is changed. A session that was outside the plan has none."""
        activity = self.activity
        if self.plan.school_class.is_archived or not (activity.pk or self.is_proposal):
            return ""
        query = (
            {"day": activity.day, "place": WHOLE_DAY}
            if activity.place == WHOLE_DAY
            else {"key": activity.key}
        )
        return reverse("planning:change", args=[activity.school_class_id], query=query)

    @property
    def is_proposal(self) -> bool:
        activity = self.activity
        return not activity.pk and (activity.group is not None or activity.place != "tablets")


def shown_on(plan: Plan, day: date) -> list[ShownActivity]:
    """Return a day's activities, its five minutes first. Who does not plan is shown no proposal."""
    shown = (ShownActivity(plan, each) for each in (plan.together(day), *plan.on(day)) if each)
    return [
        it for it in shown if plan.is_wanted or not it.is_proposal or plan.schedule.is_accepted(it.activity)
    ]

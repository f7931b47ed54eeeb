"""The forms of « Ma semaine »: how the class's week goes, and the teacher's own dates."""

from collections.abc import Iterator
from datetime import date

from django import forms
from django.http import QueryDict
from django.utils.dates import WEEKDAYS as DAY_NAMES
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.classes.grades import GRADES
from classroom.classes.models import MAX_TABLETS, ClassWeek, SchoolClass
from classroom.classes.periods import LONGEST_WEEKS, NUMBERS, SchoolCalendar, SchoolDays, span_of
from classroom.classes.week import ATELIER_MINUTES, ELSEWHERE, PLACE_LABELS, SCREEN_LABELS, WEEKDAYS, ZONES
from classroom.form_safety.editing import EditForm

_ZONE_HINTS = {
    "A": "Besançon, Bordeaux, Clermont-Ferrand, Dijon, Grenoble, Limoges, Lyon, Poitiers",
    "B": "Aix-Marseille, Amiens, Lille, Nancy-Metz, Nantes, Nice, Normandie, Orléans-Tours, Reims, Rennes, "
    "Strasbourg",
    "C": "Créteil, Montpellier, Paris, Toulouse, Versailles",
    ELSEWHERE: gettext_lazy("Outre-mer, Corse, étranger : vous donnez vos dates"),
}


class ClassWeekForm(EditForm, forms.Form):
    """A class's `ClassWeek`, with one choice of screens for each section that it has."""

    zone = forms.ChoiceField(
        label=gettext_lazy("Mes vacances"),
        choices=lambda: [*((zone, _("Zone %s") % zone) for zone in ZONES), (ELSEWHERE, _("Ailleurs"))],
        widget=forms.RadioSelect,
        error_messages={"required": gettext_lazy("Choisissez votre zone, ou « Ailleurs ».")},
    )
    weekdays = forms.TypedMultipleChoiceField(
        label=gettext_lazy("Mes jours de classe"),
        coerce=int,
        choices=lambda: [(day, capfirst(str(DAY_NAMES[day]))) for day in WEEKDAYS],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": gettext_lazy("Cochez au moins un jour.")},
    )
    places = forms.MultipleChoiceField(
        label=gettext_lazy("Dédo propose un jeu aux groupes qui sont…"),
        required=False,
        choices=list(PLACE_LABELS.items()),
        widget=forms.CheckboxSelectMultiple,
    )
    minutes = forms.TypedChoiceField(
        label=gettext_lazy("Un atelier dure"),
        coerce=int,
        required=False,
        choices=[(each, f"{each} min") for each in ATELIER_MINUTES],
    )
    tablets = forms.IntegerField(
        label=gettext_lazy("Combien de tablettes ?"), min_value=0, max_value=MAX_TABLETS
    )
    has_board = forms.BooleanField(
        label=gettext_lazy("J’ai un tableau numérique ou un vidéoprojecteur"), required=False
    )

    def __init__(self, week: ClassWeek, data: QueryDict | None) -> None:
        super().__init__(data, initial={name: getattr(week, name) for name in self.base_fields})
        self.week = week
        taught = {pupil.grade for pupil in week.school_class.pupils.all()} or {week.school_class.section}
        self.grades = [grade for grade in GRADES if grade in taught]
        for grade in self.grades:
            # An older page lacks the section of a pupil who has just arrived.
            self.fields[grade] = forms.ChoiceField(
                label=grade, required=False, choices=list(SCREEN_LABELS.items()), widget=forms.RadioSelect
            )
            self.initial[grade] = week.screen_of(grade)

    def zones(self) -> Iterator[tuple[object, str]]:
        """Yield each zone's button, with the académies that follow it."""
        return ((button, str(_ZONE_HINTS[button.data["value"]])) for button in self["zone"])

    def screens(self) -> list[forms.BoundField]:
        return [self[grade] for grade in self.grades]

    def clean_minutes(self) -> int:
        return self.cleaned_data["minutes"] or self.week.minutes

    def save(self) -> None:
        data = self.cleaned_data
        for name in self.base_fields:
            setattr(self.week, name, data[name])
        self.week.weekdays = sorted(set(data["weekdays"]))
        self.week.screens |= {grade: data[grade] for grade in self.grades if data[grade]}
        self.week.save()


class OwnDatesForm(EditForm, forms.Form):
    """The teacher's dates for one school year. A day left empty is the zone's, and so is an empty form."""

    prefix = "dates"

    def __init__(self, calendar: SchoolCalendar, year: int, data: QueryDict | None) -> None:
        """`calendar` has the dates that are stored, and the zone that the page has chosen."""
        super().__init__(data)
        self.year, self.zone_calendar = year, SchoolCalendar(zone=calendar.zone)
        self.days: dict[int, SchoolDays] = {}
        earliest, latest = span_of(year)
        bounds = {"type": "date", "min": earliest.isoformat(), "max": latest.isoformat()}
        for number in NUMBERS:
            for end, label in (("first", _("Premier jour")), ("last", _("Dernier jour"))):
                self.fields[f"{end}{number}"] = forms.DateField(
                    label=label, required=False, widget=forms.DateInput(bounds, "%Y-%m-%d")
                )
                if own := calendar.own.get((year, number)):
                    self.initial[f"{end}{number}"] = getattr(own, end)

    def rows(self) -> Iterator[tuple[int, SchoolDays | None, forms.BoundField, forms.BoundField]]:
        """Yield each period's number, its days in the zone if they are known, and its two fields."""
        for number in NUMBERS:
            in_zone = self.zone_calendar.dates_of(self.year, number)
            yield number, in_zone, self[f"first{number}"], self[f"last{number}"]

    def clean(self) -> None:
        if self.errors or not any(self.cleaned_data.values()):
            return
        days = {number: (self._day("first", number), self._day("last", number)) for number in NUMBERS}
        if not self.errors:
            self.days = {number: SchoolDays(*ends) for number, ends in days.items()}
            self._check_order()

    def save(self, school_class: SchoolClass) -> None:
        school_class.period_dates.filter(year=self.year).exclude(number__in=self.days).delete()
        for number, (first, last) in self.days.items():
            school_class.period_dates.update_or_create(
                year=self.year, number=number, defaults={"first_day": first, "last_day": last}
            )

    def _day(self, end: str, number: int) -> date:
        """Return the day typed, or else the zone's. One that is missing or out of the year is an error."""
        name, (earliest, latest) = f"{end}{number}", span_of(self.year)
        in_zone = self.zone_calendar.dates_of(self.year, number)
        day = self.cleaned_data[name] or (getattr(in_zone, end) if in_zone else None)
        if day is None:
            self.add_error(name, _("Dédo ne connaît pas ce jour : indiquez-le aussi."))
        elif not earliest <= day <= latest:
            years = {"first": self.year, "last": self.year + 1}
            self.add_error(name, _("Ce jour n’est pas dans l’année scolaire %(first)d-%(last)d.") % years)
        return day or earliest

    def _check_order(self) -> None:
        before = date.min
        for number, days in self.days.items():
            if not days.mondays:
                self.add_error(f"last{number}", _("Le dernier jour doit venir après le premier."))
            elif len(days.mondays) > LONGEST_WEEKS:
                longest = _("Une période dure %(weeks)d semaines au plus.") % {"weeks": LONGEST_WEEKS}
                self.add_error(f"last{number}", longest)
            elif days.mondays[0] <= before:
                said = _("Elle doit commencer après la dernière semaine de la période précédente.")
                self.add_error(f"first{number}", said)
            else:
                before = days.mondays[-1]

"""A prepared session's tables, by hand: each one's game, and where each pupil sits."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django import forms
from django.db import transaction
from django.http import QueryDict
from django.utils.translation import gettext as _

from classroom.classes.models import Pupil
from classroom.sessions.models import Seat, Session, Table
from classroom.sessions.planning.fields import game_field, minutes_field, preset_field
from classroom.sessions.planning.settings_form import SettingsForm, settings_of
from classroom.sessions.planning.titles import short_title, title_of
from classroom.sessions.seating.plans import preset_of
from games.catalogue import game_named


@dataclass(frozen=True)
class Place:
    """A pupil, and the table where they sat when the page was drawn."""

    pupil: Pupil
    table: Table | None

    @property
    def key(self) -> str:
        return f"pupil-{self.pupil.pk}-{self.table.wave if self.table else 'absent'}"


class PlanForm(SettingsForm):
    def __init__(self, session: Session, data: QueryDict | None) -> None:
        super().__init__(data, initial=settings_of(session))
        self.session = session
        self.tables = list(session.tables.order_by("wave", "number"))
        tables_by_pupil: dict[int | None, list[Table | None]] = {}
        for seat in Seat.objects.filter(table__session=session).select_related("table"):
            tables_by_pupil.setdefault(seat.pupil_id, []).append(seat.table)
        self.places = [
            Place(pupil, table)
            for pupil in session.school_class.pupils_by_name()
            for table in tables_by_pupil.get(pupil.pk, [None])
        ]
        for table in self.tables:
            for name, field in (
                ("game", game_field()),
                ("preset", preset_field()),
                ("minutes", minutes_field(_("Minutes"))),
            ):
                self.fields[f"{name}-{table.pk}"] = field
                self.initial[f"{name}-{table.pk}"] = getattr(table, name)
        choices = [*((table.pk, short_title(table)) for table in self.tables), ("", _("Ne joue pas"))]
        for place in self.places:
            self.fields[place.key] = forms.ChoiceField(choices=choices, required=False)
            self.initial[place.key] = place.table.pk if place.table else ""

    def cards(self) -> list[dict[str, Any]]:
        return [
            {
                "id": table.pk,
                "title": title_of(table),
                "fields": [self[f"{name}-{table.pk}"] for name in ("game", "preset", "minutes")],
                "pupils": self._rows(table),
            }
            for table in self.tables
        ]

    def absent(self) -> list[tuple[Pupil, forms.BoundField]]:
        return self._rows(None)

    def clean(self) -> None:
        if self.errors:
            return
        turns: Counter[tuple[int, Pupil]] = Counter()
        for table in self.tables:
            pupils, game = self._pupils_at(table), game_named(self.cleaned_data[f"game-{table.pk}"])
            turns.update((table.wave, pupil) for pupil in pupils)
            if len(pupils) > game.seats[-1]:
                detail = {"table": title_of(table), "game": game.about.name, "most": game.seats[-1]}
                self.add_error(None, _("%(table)s : « %(game)s » se joue à %(most)d au plus.") % detail)
        if not turns:
            self.add_error(None, _("Placez au moins un élève à une table."))
        for pupil in (pupil for (_wave, pupil), seats in turns.items() if seats > 1):
            self.add_error(None, _("%(pupil)s a deux places en même temps.") % {"pupil": pupil})

    @transaction.atomic
    def save(self) -> None:
        """Children who were placed by hand stay where they were put."""
        moved = any(
            place.table and self.cleaned_data[place.key] not in {"", str(place.table.pk)}
            for place in self.places
        )
        by_arrival = self.session.by_arrival and not moved
        Session.objects.filter(pk=self.session.pk).update(by_arrival=by_arrival, **self.settings())
        Seat.objects.filter(table__session=self.session).delete()
        for table in self.tables:
            pupils, game = self._pupils_at(table), game_named(self.cleaned_data[f"game-{table.pk}"])
            table.options = table.options if game.slug == table.game else {}
            table.game, table.minutes = game.slug, self.cleaned_data[f"minutes-{table.pk}"]
            table.preset = preset_of(game, self.cleaned_data[f"preset-{table.pk}"], pupils)
            table.save()
            Seat.objects.bulk_create(
                Seat(table=table, position=n, pupil=pupil) for n, pupil in enumerate(pupils)
            )

    def _rows(self, table: Table | None) -> list[tuple[Pupil, forms.BoundField]]:
        return [(place.pupil, self[place.key]) for place in self.places if place.table == table]

    def _pupils_at(self, table: Table) -> list[Pupil]:
        return [place.pupil for place in self.places if self.cleaned_data[place.key] == str(table.pk)]

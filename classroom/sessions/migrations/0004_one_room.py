"""A session is stamped as a whole, and says which of its tables have ended and which children have played."""

from typing import Any

from django.db import migrations, models
from django.db.models import Exists, F, Max, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce

import classroom.sessions.models.sessions


def fill(apps: Any, _editor: Any) -> None:
    sessions, tables, seats, answers = (
        apps.get_model("play_sessions", name).objects for name in ("Session", "Table", "Seat", "Answer")
    )
    own_tables = tables.filter(session=OuterRef("pk"))
    latest = own_tables.order_by().values("session").annotate(latest=Max("revision")).values("latest")
    sessions.update(
        group_rank=F("wave"), revision=Coalesce(Subquery(latest), 0, output_field=models.BigIntegerField())
    )
    tables.filter(group_rank__lt=F("session__wave")).update(ended=True)
    # Without named groups, a later wave was only the rest of the class, called when tablets came free.
    ungrouped = sessions.filter(~Exists(own_tables.exclude(name="")), wave__gt=0)
    tables.filter(session__in=ungrouped).update(group_rank=0)
    ungrouped.update(group_rank=0)
    answered = Exists(answers.filter(seat=OuterRef("pk")))
    seats.filter(Q(answered) | (Q(joined_at__isnull=False) & ~Q(table__play=""))).update(played=True)
    in_trial = seats.filter(table__session__trial=True).values("tablet")
    apps.get_model("classes", "Tablet").objects.filter(pk__in=in_trial).update(trial=True)


class Migration(migrations.Migration):
    dependencies = [("classes", "0004_trial_tablets"), ("play_sessions", "0003_groups_and_arrival")]

    operations = [
        migrations.RemoveConstraint("seat", "one_seat_for_each_position"),
        migrations.RenameField("table", "wave", "group_rank"),
        migrations.AddField("seat", "away_since", models.FloatField(null=True)),
        migrations.AddField("seat", "played", models.BooleanField(default=False)),
        migrations.AddField("table", "ended", models.BooleanField(default=False)),
        migrations.AddField("table", "lengthened_to", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("session", "group_rank", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("session", "kept", models.BooleanField(default=True)),
        migrations.AddField("session", "name", models.CharField(blank=True, max_length=60)),
        migrations.AddField("session", "revision", models.BigIntegerField(default=0)),
        migrations.AddField("session", "mark", models.BigIntegerField(default=0)),
        migrations.AddField(
            "session",
            "layout_mark",
            models.BigIntegerField(default=classroom.sessions.models.sessions.new_mark),
        ),
        migrations.RunPython(fill),
    ]

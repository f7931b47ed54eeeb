"""A class's saved versions of games, and the one that a group plays."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0008_no_screen"),
        ("play_sessions", "0008_observed_answers_and_screen_time"),
    ]

    operations = [
        migrations.CreateModel(
            name="SavedVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=40)),
                ("name", models.CharField(max_length=40)),
                ("preset", models.CharField(max_length=8)),
                ("options", models.JSONField()),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="versions",
                        to="classes.schoolclass",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="group",
            name="version",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="groups",
                to="play_sessions.savedversion",
            ),
        ),
    ]

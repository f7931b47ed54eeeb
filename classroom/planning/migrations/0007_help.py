"""Store the help that each pupil is given."""

import django.db.models.deletion
from django.db import migrations, models

import classroom.classes.models.records


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0014_length_of_an_atelier"),
        ("period", "0006_exercise_key"),
    ]

    operations = [
        migrations.CreateModel(
            name="Help",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "uid",
                    models.BigIntegerField(default=classroom.classes.models.records.new_uid, editable=False),
                ),
                ("revision", models.BigIntegerField(default=0, editable=False)),
                ("skill", models.CharField(max_length=12)),
                ("start", models.DateField()),
                ("exercise", models.CharField(max_length=40)),
                ("mistake", models.CharField(blank=True, max_length=20)),
                ("sittings", models.JSONField(default=list)),
                ("checks", models.JSONField(default=list)),
                ("stopped", models.DateField(null=True)),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="helps", to="classes.pupil"
                    ),
                ),
            ],
            options={
                "ordering": ["start", "id"],
            },
        ),
    ]

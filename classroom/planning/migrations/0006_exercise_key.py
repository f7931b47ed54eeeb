"""Store which exercise an activity is."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("period", "0005_no_planned_weeks"),
    ]

    operations = [
        migrations.AddField(
            model_name="activity",
            name="exercise_key",
            field=models.CharField(blank=True, default="", max_length=40),
        ),
    ]

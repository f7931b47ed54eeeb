"""Let a class remember its supplies, and what has been printed for it."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0012_groups_have_no_game"),
    ]

    operations = [
        migrations.AddField(
            model_name="schoolclass",
            name="stock",
            field=models.JSONField(default=dict, editable=False),
        ),
    ]

"""A teacher's own browser, trying a game, is told from her class's tablets."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classes", "0003_pairing")]

    operations = [migrations.AddField("tablet", "trial", models.BooleanField(default=False))]

"""What a table was sent to play for, targets for each section, and a reach noted by the teacher."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0004_trial_tablets"),
        ("play_sessions", "0004_one_room"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="target",
            name="each_target_once",
        ),
        migrations.AddField(
            model_name="observation",
            name="reach",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="need_band",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="need_skill",
            field=models.CharField(blank=True, max_length=12),
        ),
        migrations.AddField(
            model_name="target",
            name="section",
            field=models.CharField(blank=True, max_length=2),
        ),
        migrations.AddConstraint(
            model_name="target",
            constraint=models.UniqueConstraint(
                fields=("school_class", "section", "skill"), name="each_target_once_in_a_section"
            ),
        ),
    ]

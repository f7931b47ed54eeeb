"""The addresses of the day, the period, groups, and starting a session."""

from django.urls import path

from classroom.planning.pages import activity_views, group_views, help_views, period, today
from classroom.planning.preparing import first_steps, repeating, start_views

app_name = "planning"
urlpatterns = [
    path("classes/<int:class_id>/today/", today.today, name="today"),
    path("classes/<int:class_id>/period/", period.period, name="period"),
    path("classes/<int:class_id>/period/settings/", activity_views.settings, name="settings"),
    path("classes/<int:class_id>/activity/", activity_views.change, name="change"),
    path("classes/<int:class_id>/activity/do/", activity_views.act, name="act"),
    path("classes/<int:class_id>/groups/", group_views.groups, name="groups"),
    path("groups/<int:group_id>/pupils/<int:pupil_id>/", group_views.answer_suggestion, name="suggestion"),
    path("pupils/<int:pupil_id>/help/", help_views.answer_offer, name="help"),
    path("classes/<int:class_id>/session/", start_views.current, name="current"),
    path("classes/<int:class_id>/session/new/", start_views.new_session, name="new"),
    path("classes/<int:class_id>/first-steps/", first_steps.first_steps, name="first_steps"),
    path("sessions/<int:session_id>/launch/", repeating.repeat, name="repeat"),
]

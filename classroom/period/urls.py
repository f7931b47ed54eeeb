"""The addresses of this app's pages."""

from django.urls import path

from classroom.period import views

app_name = "period"
urlpatterns = [
    path("classes/<int:class_id>/period/", views.plan, name="plan"),
    path("classes/<int:class_id>/period/week/", views.week, name="week"),
    path("classes/<int:class_id>/period/launch/", views.launch, name="launch"),
    path("classes/<int:class_id>/period/settings/", views.settings, name="settings"),
    path("classes/<int:class_id>/period/dates/", views.dates, name="dates"),
]

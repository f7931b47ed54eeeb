"""The addresses of the first run and of the health check."""

from django.urls import path

from classroom.installation import views

app_name = "installation"
urlpatterns = [
    path("healthz", views.health, name="health"),
    path("first-run/<slug:token>/", views.first_run, name="first_run"),
    path("first-run/<slug:token>/demo/", views.try_demo, name="try_demo"),
]

"""The addresses of sessions' pages and of tablets'."""

from django.urls import path

from classroom.sessions.tablet import views as tablet

app_name = "sessions"
urlpatterns = [
    path("join/", tablet.enter_code, name="enter_code"),
    path("join/<str:code>/", tablet.join, name="join"),
    path("tablet/<slug:token>/", tablet.tablet, name="tablet"),
]

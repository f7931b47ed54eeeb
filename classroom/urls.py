"""Every app's addresses, side by side at the root."""

from django.urls import include, path

urlpatterns = [
    path("", include("classroom.installation.urls")),
    path("", include("classroom.teachers.urls")),
    path("", include("classroom.classes.urls")),
    path("", include("classroom.sessions.urls")),
    path("", include("classroom.progress.urls")),
]

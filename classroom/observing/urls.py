"""The addresses of the adult's screen, of printed grids and of screen time."""

from django.urls import path

from classroom.observing import views

app_name = "observing"
urlpatterns = [
    path("classes/<int:class_id>/ask/", views.ask, name="ask"),
    path("classes/<int:class_id>/ask/grid/", views.ask, name="grid"),
]

"""The addresses of the board."""

from django.urls import path

from classroom.board import views

app_name = "board"
urlpatterns = [
    path("classes/<int:class_id>/board/", views.board, name="board"),
    path("classes/<int:class_id>/board/press/", views.press, name="press"),
]

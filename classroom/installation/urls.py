"""The addresses of the first run, the health check, the guide, and the pages about what Dédo holds."""

from django.urls import path

from classroom.installation import privacy, views
from classroom.installation.backups import restore_views
from classroom.installation.backups import views as backup_views
from classroom.installation.erasure import views as erasure_views
from classroom.installation.rescue import views as rescue_views
from classroom.installation.transfer import views as transfer_views

app_name = "installation"
urlpatterns = [
    path("healthz", views.health, name="health"),
    path("first-run/<slug:token>/", views.first_run, name="first_run"),
    path("first-run/<slug:token>/demo/", views.try_demo, name="try_demo"),
    path("first-run/<slug:token>/restore/", restore_views.at_first_run, name="first_restore"),
    path("guide/", views.guide, name="guide"),
    path("guide/programme/", views.programme, name="programme"),
    path("backup/", backup_views.backup, name="backup"),
    path("backup/copy/", backup_views.copy_now, name="copy_now"),
    path("backup/place/", backup_views.choose_place, name="second_place"),
    path("backup/restore/", restore_views.by_the_owner, name="restore"),
    path("rescue/", rescue_views.afterwards, name="rescue"),
    path("rescue/restore/", rescue_views.afterwards, name="rescue_restore"),
    path("privacy/", privacy.privacy, name="privacy"),
    path("privacy/notice/", privacy.notice, name="notice"),
    path("pupils/<int:pupil_id>/export/", erasure_views.export_pupil, name="export_pupil"),
    path("pupils/<int:pupil_id>/erase/", erasure_views.erase_pupil, name="erase_pupil"),
    path("classes/<int:class_id>/erase/", erasure_views.erase_class, name="erase_class"),
    path("classes/<int:class_id>/send/", transfer_views.send_class, name="send_class"),
    path("classes/take-in/", transfer_views.take_in_class, name="take_in_class"),
]

"""The addresses of backups, restores, rescue, class files and erasure."""

from django.urls import path

from classroom.backups.class_files import views as transfer_views
from classroom.backups.copies import restore_views
from classroom.backups.copies import views as backup_views
from classroom.backups.erasure import views as erasure_views
from classroom.backups.rescue import views as rescue_views

app_name = "backups"
urlpatterns = [
    path("first-run/<slug:token>/restore/", restore_views.at_first_run, name="first_restore"),
    path("backup/", backup_views.backup, name="backup"),
    path("backup/copy/", backup_views.copy_now, name="copy_now"),
    path("backup/place/", backup_views.choose_place, name="external_drive"),
    path("backup/words/", backup_views.recovery_words, name="recovery_words"),
    path("backup/restore/", restore_views.by_the_owner, name="restore"),
    path("rescue/", rescue_views.after_rescue, name="rescue"),
    path("rescue/restore/", rescue_views.after_rescue, name="rescue_restore"),
    path("pupils/<int:pupil_id>/export/", erasure_views.export_pupil, name="export_pupil"),
    path("pupils/<int:pupil_id>/erase/", erasure_views.erase_pupil, name="erase_pupil"),
    path("classes/<int:class_id>/erase/", erasure_views.erase_class, name="erase_class"),
    path("classes/<int:class_id>/send/", transfer_views.send_class, name="send_class"),
    path("classes/take-in/", transfer_views.take_in_class, name="take_in_class"),
]

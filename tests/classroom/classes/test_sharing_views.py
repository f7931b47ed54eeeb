"""Sharing a class, and taking that back."""

from django.urls import reverse

from classroom.teachers.models import Teacher


def unshare(client, school_class, teacher):
    return client.post(reverse("classes:unshare", args=[school_class.pk, teacher.pk]))


def test_access_is_given_and_taken_back_at_once(owner_client, client_of, outsider, school_class):
    hers, page = client_of(outsider), reverse("classes:class", args=[school_class.pk])
    owner_client.post(reverse("classes:share", args=[school_class.pk]), {"colleague": outsider.pk})
    assert hers.get(page).status_code == 200
    unshare(owner_client, school_class, outsider)
    assert hers.get(page).status_code == 404


def test_a_co_teacher_may_leave_but_not_remove_another(client_of, colleague, outsider, school_class):
    school_class.co_teachers.add(outsider)
    assert unshare(client_of(colleague), school_class, outsider).status_code == 403
    unshare(client_of(colleague), school_class, colleague)
    assert list(school_class.co_teachers.all()) == [outsider]


def test_a_demo_account_neither_shares_nor_is_shared_with(client_of, owner_client, owner, school_class):
    demo = Teacher.objects.create_user("demo", is_demo=True)
    invented = demo.own_classes.create(name="Démo", is_demo=True)
    page = client_of(demo).post(reverse("classes:share", args=[invented.pk]), {"colleague": owner.pk})
    owner_client.post(reverse("classes:share", args=[school_class.pk]), {"colleague": demo.pk})
    assert owner.username not in page.text.lower()
    assert not invented.co_teachers.exists()
    assert not demo.shared_classes.exists()

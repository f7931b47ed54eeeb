"""The token by which a tablet is known."""

from classroom.classes.models import SchoolClass, Tablet
from classroom.tokens import hash_token, new_token


def issue_tablet(
    school_class: SchoolClass, address: str = "", device: str = "", *, trial: bool = False
) -> tuple[Tablet, str]:
    """A new tablet and its token, which cannot be read back later."""
    token = new_token()
    return school_class.tablets.create(
        token_hash=hash_token(token), address=address, device=device, trial=trial
    ), token


def find_tablet(token: str) -> Tablet | None:
    return Tablet.objects.filter(token_hash=hash_token(token)).select_related("school_class").first()

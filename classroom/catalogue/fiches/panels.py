"""The pictures of a fiche for children with no adult, each drawn in a square."""

from math import ceil

from classroom.catalogue.printing.drawing import Drawing
from games.paper.pictures import Picture

SIDE = 40
_MIDDLE = SIDE / 2
_HAND, _TROPHY = "icons/hand", "icons/trophy"


def panel(picture: Picture, *, numerals: bool) -> Drawing:
    square = _Square(picture.icon, numerals=numerals)
    getattr(square, picture.action)(*picture.numbers)
    return square


class _Square(Drawing):
    """It has a method for each `games.paper.pictures.Action`, which takes the picture's numbers."""

    def __init__(self, icon: str, *, numerals: bool) -> None:
        super().__init__(SIDE, SIDE)
        self.icon, self.numerals = icon, numerals

    def throw(self, *faces: int) -> None:
        self.picture(_HAND, 2, 1, 15)
        self.path("M19 6q7 0 8 8M19 10q3 0 4 5", "thin")
        self._dice(faces, 28)

    def hide(self) -> None:
        self._dice((0,), 32, most=11)
        self.path("M8 24L12 3H28L32 24Z", "tint")
        self._arrow(36, 14, 12)

    def add(self, *faces: int) -> None:
        self._dice(faces, 9, most=14)
        self._arrow(_MIDDLE, 17.5, 5)
        self._quantity(sum(faces), 31)

    def add_on(self, start: int, more: int) -> None:
        self._card(10, 9, start)
        self.text(_MIDDLE, 9, "+", 7)
        self._card(30, 9, more)
        self._arrow(_MIDDLE, 17.5, 5)
        self._quantity(start + more, 31)

    def take(self, count: int) -> None:
        self._tokens(count, 8)
        self._arrow(_MIDDLE, 18, 5)
        self.picture(_HAND, 12.5, 24, 15)

    def pay(self, count: int) -> None:
        self.picture(_HAND, 12.5, 1, 15)
        self._arrow(_MIDDLE, 17, 5)
        self._tokens(count, 32)

    def move(self, start: int, end: int) -> None:
        width = min(12, (SIDE - 2) / (end - start + 1))
        left = _MIDDLE - width * (end - start + 1) / 2
        for index, number in enumerate(range(start, end + 1)):
            x = left + index * width
            self.box(x, 24, width, 10, "tint" if number == end else "line")
            self.text(x + width / 2, 29, number, min(6, width * 0.7))
            if number < end:
                self.path(
                    f"M{x + width / 2:.1f} 23q{width / 2:.1f} -9 {width:.1f} 0m-1.8 -1l1.8 1l0.4 -2", "bold"
                )
        self._pawn(left + width / 2, 18)

    def find(self, number: int) -> None:
        self.picture("icons/eyes", 13, 1, 14)
        self.box(10, 17, 20, 20, corner=2)
        self.text(_MIDDLE, 27, number, 13)

    def cross(self, number: int) -> None:
        self.box(5, 13, 22, 22, corner=2)
        self.text(16, 24, number, 14)
        self.path("M7 33L25 15", "bold")
        self._pencil(25, 15)

    def cover(self, *number: int) -> None:
        """Draw a token on its way to a number or, with none, to the next box after a 1."""
        if number:
            self._token(_MIDDLE, 6, 5)
            self._arrow(_MIDDLE, 12.5, 4.5)
            self.box(10, 19, 20, 20, corner=2)
            self.text(_MIDDLE, 29, number[0], 13)
        else:
            self._row_after_a_one()
            self._token(9, 30.5, 4.4)

    def complete(self, part: int, whole: int) -> None:
        self._tokens(whole, 26, filled=part)
        self.text(_MIDDLE, 9, "?", 12)

    def compare(self, low: int, high: int) -> None:
        self._rivals(low, high, "icons/star")

    def shut(self, *flaps: int) -> None:
        width = min(16, (SIDE - 2) / len(flaps))
        for index, number in enumerate(flaps):
            x = _MIDDLE + (index - len(flaps) / 2) * width
            self.box(x + 0.5, 18, width - 1, 18, corner=1.5)
            self.text(x + width / 2, 27, number, 10)
            self._token(x + width / 2, 6, 3.5)
            self._arrow(x + width / 2, 11, 5)

    def climb(self, number: int) -> None:
        self.box(3, 28, 17, 9)
        self.box(20, 19, 17, 18, "tint")
        self.text(28.5, 28, number, 11)
        self._pawn(10, 28)
        self.path("M12 14q8 -11 16 2m-2.5 -0.8l2.5 0.8l0.3 -2.6", "bold")

    def tick(self) -> None:
        self._row_after_a_one()
        self.path("M5.5 27l7 7m0 -7l-7 7", "bold")

    def draw(self) -> None:
        self.picture("scenes/characters/piglet", 2, 11, 27)
        self._pencil(26, 16)

    def fit(self, end: int, half: int, total: int) -> None:
        top = 5 if total else 12
        self.die(1, top, 15, end)
        self.text(_MIDDLE, top + 7.5, "+" if total else "=", 8)
        self.die(24, top, 15, half)
        if total:
            self._quantity(total, 31)

    def lay(self, *halves: int) -> None:
        for left, (one, other) in ((0.5, halves[:2]), (20.5, halves[2:])):
            self.box(left, 26, 19, 9.5, corner=1)
            self.path(f"M{left + 9.5} 27v7.5", "thin")
            self.pips(left, 26, 9.5, one)
            self.pips(left + 9.5, 26, 9.5, other)
        self.picture(_HAND, 22.5, 2, 15)
        self._arrow(30, 18, 6)

    def pick(self) -> None:
        for x, y in ((2, 20), (21, 22), (10, 30)):
            self.box(x, y, 17, 8.5, "tint", corner=1.5)
        self.picture(_HAND, 12.5, 1, 15)
        self._arrow(32, 18, -10)

    def again(self) -> None:
        self.picture("scenes/characters/teddy", 10.5, 19, 19)
        self.path("M11 20a10 10 0 1 1 18 0m-0.5 -3l0.5 3l3 -1", "bold")

    def surprise(self, *faces: int) -> None:
        if faces:
            self._dice(faces, 9, most=14)
            self._arrow(_MIDDLE, 17, 4)
        side = 18 if faces else 28
        self.picture(f"icons/{self.icon}", _MIDDLE - side / 2, 22 if faces else 6, side)

    def next(self) -> None:
        self.picture("scenes/characters/teddy", 0, 19, 19)
        self.picture("scenes/characters/duck", 21, 19, 19)
        self.path("M9 16q11 -16 22 0m-3 -0.8l3 0.8l0.2 -3", "bold")

    def rounds(self, count: int) -> None:
        self.box(2, 14, 36, 23, corner=2)
        pitch = min(6, 30 / count)
        for index in range(count):
            self.path(f"M{_MIDDLE + (index - (count - 1) / 2) * pitch:.1f} 19v13", "bold")
        self._pencil(_MIDDLE + (count - 1) / 2 * pitch - 5, 14)
        self.text(8, 7, count, 10)

    def arrive(self) -> None:
        self.picture(_TROPHY, 4, 1, 15)
        self.picture("icons/flag", 22, 12, 17)
        self.box(2, 30, 36, 6, "tint")
        self._pawn(17, 30)

    def finish(self) -> None:
        self.picture(_TROPHY, 11, 2, 18)
        for x in (3.5, 14.5, 25.5):
            self.box(x, 25, 11, 11)
            self.path(f"M{x + 2} 27l7 7m0 -7l-7 7", "bold")

    def covered(self) -> None:
        self.picture(_TROPHY, 11, 2, 18)
        for x in (3.5, 14.5, 25.5):
            self.box(x, 25, 11, 11)
            self._token(x + 5.5, 30.5, 4.4)

    def pig(self) -> None:
        self.picture(_TROPHY, 24, 2, 15)
        self.picture("scenes/characters/piglet", 0, 9, 29)

    def empty(self) -> None:
        self.picture(_TROPHY, 11, 1, 18)
        self.picture(_HAND, 2, 22, 16)
        self.picture(_HAND, 22, 22, 16)

    def richest(self) -> None:
        for x, count in ((11, 2), (29, 4)):
            for index in range(count):
                self._token(x, 36 - index * 6, 2.8)
        self.picture(_TROPHY, 22, 0.5, 14)

    def best(self, *scores: int) -> None:
        if scores:
            self._rivals(scores[0], scores[1], _TROPHY)
        else:
            self.picture(_TROPHY, 6, 6, 28)

    def _row_after_a_one(self) -> None:
        self._dice((1,), 10, most=14)
        for x in (3.5, 14.5, 25.5):
            self.box(x, 25, 11, 11)

    def _rivals(self, loser: int, winner: int, prize: str) -> None:
        self.picture(prize, 22, 2, 16)
        for x, number in ((10, loser), (30, winner)):
            if 0 < max(loser, winner) <= 6 and not self.numerals:
                self.die(x - 8, 20, 16, number)
            else:
                self._card(x, 28, number)

    def _dice(self, faces: tuple[int, ...], middle: float, most: float = 18) -> None:
        side = min(most, (SIDE - 1) / len(faces) - 1)
        for index, face in enumerate(faces):
            x, y = _MIDDLE + (index - len(faces) / 2) * (side + 1) + 0.5, middle - side / 2
            self.die(x, y, side, 0 if self.numerals else face)
            if self.numerals:
                self.text(x + side / 2, middle, face, side * 0.7)

    def _quantity(self, number: int, middle: float) -> None:
        """Draw a numeral, beside as many dots if they are few."""
        has_dots = number <= 15
        self.text(9 if has_dots else _MIDDLE, middle, number, 11)
        if has_dots:
            self.dots(27, middle - (ceil(number / 5) - 1) * 2, number, 4)

    def _card(self, x: float, y: float, number: int) -> None:
        self.box(x - 7, y - 7, 14, 14, "tint", corner=1)
        self.text(x, y, number, 8 if number < 100 else 5)

    def _tokens(self, count: int, middle: float, filled: int | None = None) -> None:
        rows = ceil(count / 5)
        pitch = min(7.6, 15 / rows)
        for index in range(count):
            x = _MIDDLE + (index % 5 - (min(count, 5) - 1) / 2) * pitch
            y = middle + (index // 5 - (rows - 1) / 2) * pitch
            if filled is None or index < filled:
                self._token(x, y, pitch * 0.44)
            else:
                self.disc(x, y, pitch * 0.44, "spot")

    def _token(self, x: float, y: float, radius: float) -> None:
        self.disc(x, y, radius, "tint")
        self.disc(x, y, radius * 0.6, "thin")

    def _pawn(self, x: float, foot: float) -> None:
        self.path(f"M{x - 3:.1f} {foot}l2 -7h2l2 7z", "tint")
        self.disc(x, foot - 8, 2.3, "tint")

    def _pencil(self, x: float, y: float) -> None:
        self.path(f"M{x} {y}l1.2 -4.4l8 -8l3.2 3.2l-8 8zm1.2 -4.4l3.2 3.2")

    def _arrow(self, x: float, y: float, down: float) -> None:
        back = -1.8 if down > 0 else 1.8
        self.path(f"M{x:.1f} {y}v{down}m-1.8 {back}l1.8 {-back}l1.8 {back}", "bold")

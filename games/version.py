"""A version of a game: its rules, a preset, and the options that differ from that preset."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Protocol, cast
from urllib.parse import urlencode

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.catalogue import all_games, playable, preset_for
from games.counting.skills import SECTIONS, Section
from games.engine.game import AnyGame, Options, Preset
from games.engine.options import SetupError
from games.ladders import ONLY_LENGTH, rungs_of

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PRESETS: dict[str, "StrOrPromise"] = {
    "PS": gettext_lazy("Petite section"),
    "MS": gettext_lazy("Moyenne section"),
    "GS": gettext_lazy("Grande section"),
    "classic": gettext_lazy("Règle classique"),
}
LARGEST_IN_CLASS = 10_000
"""Records may count higher, but tablets have to draw the board."""

_Written = dict[str, bool | int | str | list[str] | None]


class _Row(Protocol):
    @property
    def game(self) -> str: ...
    @property
    def preset(self) -> str: ...
    @property
    def options(self) -> Any: ...


@dataclass(frozen=True)
class Version:
    """What is played, on tablets, at the board or on paper. `read` makes one from what a user sent."""

    rules: type[AnyGame]
    preset: Preset
    options: Options = field(default_factory=dict)
    """Only those that change the preset, as JSON would hold them, so that equal versions compare equal."""

    def __post_init__(self) -> None:
        written = {name: list(it) if isinstance(it, tuple) else it for name, it in self.options.items()}
        changes = {name: written[name] for name in sorted(written) if self._changes(name, written[name])}
        object.__setattr__(self, "options", changes)

    def __hash__(self) -> int:
        return hash((self.rules, self.preset, self.options_json))

    @classmethod
    def for_section(cls, rules: type[AnyGame], section: Section) -> "Version":
        """Return the section's preset or, in a game meant for older children, the youngest there is."""
        return cls(rules, preset_for(rules, section))

    @classmethod
    def read(cls, slug: str, preset: str, options: Options | str = "") -> "Version":
        """Return the version that an address, a form or a file names. `options` may be JSON.

        Raises SetupError, in a teacher's words, unless some table can play it exactly as it is named.
        """
        if slug not in all_games():
            raise SetupError(_("Aucun jeu ne s’appelle « %(slug)s ».") % {"slug": slug})
        if preset not in PRESETS:
            raise SetupError(_("Aucune version ne s’appelle « %(preset)s ».") % {"preset": preset})
        rules = all_games()[slug]
        nearest = "classic" if preset == "classic" else preset_for(rules, cast("Section", preset))
        version = cls(rules, nearest, _parsed(options))
        version.game(rules.smallest_table())
        for name, value in version.options.items():
            if isinstance(value, int) and value > LARGEST_IN_CLASS:
                detail = {"label": rules.options()[name].label, "most": LARGEST_IN_CLASS}
                raise SetupError(_("« %(label)s » ne peut pas dépasser %(most)d.") % detail, name)
        return version

    @classmethod
    def from_query(cls, query: Mapping[str, Any], section: str, slug: str = "") -> "Version":
        """Read what `query` wrote into an address. With no preset there, it is that of `section`."""
        return cls.read(
            slug or query.get("game", ""), query.get("preset") or section, query.get("options", "")
        )

    @classmethod
    def stored_in(cls, row: _Row) -> "Version | None":
        """Return the version in a row's `columns`, or None if today's games cannot play it."""
        rules = playable().get(row.game)
        if rules is None or row.preset not in (*rules.presets, "classic") or type(row.options) is not dict:
            return None
        version = cls(rules, row.preset, row.options)
        return version if version.tables else None

    @property
    def columns(self) -> dict[str, Any]:
        """The three columns in which a model stores it."""
        return {"game": self.slug, "preset": self.preset, "options": dict(self.options)}

    @property
    def query(self) -> str:
        """The query string that names it to any page that takes a version."""
        changed = {"options": self.options_json} if self.options else {}
        return urlencode({"game": self.slug, "preset": self.preset, **changed})

    @cached_property
    def options_json(self) -> str:
        return msgspec.json.encode(self.options).decode()

    @property
    def slug(self) -> str:
        return self.rules.slug

    @property
    def name(self) -> str:
        """The game's name, which all its versions share."""
        return self.rules.about.name

    @property
    def label(self) -> str:
        """What tells it from the game's other versions: its step, or else its preset and its options."""
        if self.step and (novelty := _ladder(self.rules)[self]):
            return _("Étape %(step)d : %(novelty)s") % {"step": self.step, "novelty": novelty}
        declared = self.rules.options()
        changes = (declared[name].in_words(value) for name, value in self.options.items())
        return " · ".join([str(PRESETS[self.preset]), *changes])

    @property
    def section(self) -> Section:
        """The section for which its preset was made. The classic rules count as the oldest's."""
        return SECTIONS[-1] if self.preset == "classic" else self.preset

    @property
    def steps(self) -> list["Version"]:
        """The ladder of its game, easiest first."""
        return list(_ladder(self.rules))

    @property
    def step(self) -> int | None:
        """Its place on the ladder, from 1, or None if it is not one of the steps."""
        return self.steps.index(self) + 1 if self in _ladder(self.rules) else None

    @property
    def easier(self) -> "Version | None":
        """The step below it, or below the step that it is most like."""
        return next(reversed(self.steps[: self._nearest_step()]), None)

    @property
    def harder(self) -> "Version | None":
        """The step above it, or above the step that it is most like."""
        return next(iter(self.steps[self._nearest_step() + 1 :]), None)

    @cached_property
    def tables(self) -> range:
        """The numbers of players that can play it, from the smallest table up."""
        return _tables(self)

    @cached_property
    def has_stakes(self) -> bool:
        return self.game(self.tables[0]).has_stakes()

    @property
    def capacity(self) -> int:
        return self.tables[-1]

    def players_for(self, children: int) -> int:
        """Return the size of the table that is nearest to so many children. The robot fills a small one."""
        return max(self.tables[0], min(children, self.capacity))

    def options_for(self, players: int) -> dict[str, object]:
        """Return all the options of its game, as a record writes them."""
        changes, first = dict(self.options), self.options.get("first")
        # The options' form says that a table which lacks the chosen seat starts as usual.
        if type(first) is int and players <= first < self.rules.seats[-1]:
            del changes["first"]
        return {**self.rules.preset(self.preset, players), **changes}

    def game(self, players: int) -> AnyGame:
        """Return its rules for so many players. Raises SetupError if it does not suit them."""
        return self.rules(players, self.options_for(players))

    def _nearest_step(self) -> int:
        """Return the index of the step that differs in the fewest options, then by the smallest numbers.

        Of two that are as near, it is the harder.
        """

        def distance(step: Version) -> tuple[bool, int, int]:
            pairs = zip(self._number_work(), step._number_work(), strict=True)
            unlike = [(own, its) for own, its in pairs if own != its]
            gaps = (abs(own - its) for own, its in unlike if isinstance(own, int) and isinstance(its, int))
            return step != self, len(unlike), sum(gaps)

        return min(reversed(range(len(self.steps))), key=lambda index: distance(self.steps[index]), default=0)

    def _number_work(self) -> list[object]:
        """Return the value of each option that bears on the numbers handled."""
        game = self.game(self.tables[0])
        return [getattr(game, name) for name in self.rules.options() if name not in ONLY_LENGTH]

    def _changes(self, name: str, value: object) -> bool:
        """Return whether an option differs from the preset's at some table."""
        if name not in self.rules.options():
            return True
        default = self.rules.options()[name].default
        usual = (self.rules.preset(self.preset, players).get(name, default) for players in self.rules.seats)
        listed = (list(each) if isinstance(each, tuple) else each for each in usual)
        return any(type(each) is not type(value) or each != value for each in listed)


def _parsed(options: Options | str) -> Options:
    """Return options as flat values, which no depth or length can keep from being stored or shown."""
    try:
        if isinstance(options, str):
            return msgspec.json.decode(options or "{}", type=_Written | None) or {}
        return msgspec.convert(options, _Written)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise SetupError(_("Les options du jeu sont illisibles.")) from error


@cache
def _ladder(rules: type[AnyGame]) -> dict[Version, "StrOrPromise"]:
    """Return each step with what is new in it. One that cannot be played, or only lasts longer, is none."""
    ladder: dict[Version, StrOrPromise] = {}
    for rung in rungs_of(rules):
        version = Version(rules, rung.preset, rung.options)
        if version.tables and all(version._number_work() != each._number_work() for each in ladder):
            ladder[version] = rung.novelty
    return ladder


@lru_cache(maxsize=1024)
def _tables(version: Version) -> range:
    def suits(players: int) -> bool:
        try:
            version.game(players)
        except SetupError:
            return False
        return True

    sizes = range(version.rules.smallest_table(), version.rules.seats[-1] + 1)
    return sizes[: len(list(takewhile(suits, sizes)))]

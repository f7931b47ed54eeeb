"""`dedo playtest`: simulated pupils play every preset."""

import json
from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.catalogue import all_games, game_named
from games.engine.options import SetupError
from games.playtest import playtest, presets_of

_LINE = "{:<24}{:<9}{:>8}{:>12}{:>9}{:>19}"


class Command(BaseCommand):
    help = "Have simulated pupils play every preset: its length, and each child's answers in ten minutes."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", dest="as_json", help="print a JSON list")
        parser.add_argument("--game", metavar="SLUG", help="only this game")

    def handle(self, *args: Any, as_json: bool, game: str | None, **options: Any) -> None:
        try:
            games = [game_named(game)] if game else all_games().values()
        except SetupError as error:
            raise CommandError(error) from error
        rows = (asdict(playtest(rules, preset)) for rules in games for preset in presets_of(rules))
        if as_json:
            self.stdout.write(json.dumps(list(rows)))
            return
        self.stdout.write(
            _LINE.format("game", "preset", "players", "median min", "p95 min", "answers in 10 min")
        )
        for row in rows:
            self.stdout.write(_LINE.format(*row.values()))

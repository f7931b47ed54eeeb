"""What Safari 12 on an iPad knows, from MDN's tables (Debian's node-mdn-browser-compat-data)."""

import json
from functools import cache
from pathlib import Path

TABLES = Path("/usr/share/nodejs/@mdn/browser-compat-data/data.json")
FLOOR = (12,)


@cache
def tables():
    return json.loads(TABLES.read_bytes())


def features(parent):
    return {name: feature for name, feature in parent.items() if name != "__compat"}


def known(feature, prefix=None):
    """Whether it works with this vendor prefix, or with none. True where MDN has no table."""
    support = feature.get("__compat", {}).get("support", {}).get("safari_ios", {"version_added": True})
    return any(
        _by_the_floor(each["version_added"])
        and not _by_the_floor(each.get("version_removed"))
        and each.get("prefix") == prefix
        and not {"flags", "alternative_name"} & set(each)
        for each in (support if isinstance(support, list) else [support])
    )


def too_recent(parents):
    """The names that these tables list, and that work in none of them."""
    listed = [each for parent in parents for each in features(parent).items()]
    return {name for name, _feature in listed} - {name for name, feature in listed if known(feature)}


def _by_the_floor(version):
    if not isinstance(version, str):
        return bool(version)
    return version != "preview" and tuple(map(int, version.lstrip("≤").split("."))) <= FLOOR

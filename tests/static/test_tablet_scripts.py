"""Every script that a tablet loads, parsed by acorn and held to Safari 12 on plain HTTP."""

import json
import re
import subprocess
from functools import cache
from pathlib import PurePath

import pytest

from tests.serving import ROOT
from tests.static.compatibility import features, known, tables, too_recent

STATIC = ROOT / "static"
PLAIN = {"too-old.js", "check.js", "asking.js"}
# They need a secure context, or a voice that the tablet may lack.
BANNED = {"randomUUID", "subtle", "mediaDevices", "wakeLock", "serviceWorker", "clipboard", "speechSynthesis"}
# More recent than MDN's tables in Debian.
UNLISTED = {
    "toSorted",
    "toReversed",
    "toSpliced",
    "groupBy",
    "withResolvers",
    "isSubsetOf",
    "checkVisibility",
}
# Arrays, strings and elements lack these, though some unrelated interface has the name.
HIDDEN_BY_A_NAMESAKE = {"animate", "getAnimations", "replaceChildren", "at", "with"}
RECENT_MARKUP = r"<dialog|\bon[Pp]ointer[A-Za-z]+=|^pointer(down|up|move|cancel)$|\binert\b"
RECENT_STYLE = r"\b(min|max|clamp)\([^)]*(px|%|em)|\d[dsl]v[hw]\b"
RECENT_STYLE_KEYS = {"aspectRatio", "inset", "gap", "translate", "rotate", "scale"}
# One process parses them all, since Node takes longer to start than to parse a file.
PARSE = """
const { parse } = require("/usr/share/nodejs/acorn");
const sources = Object.entries(JSON.parse(require("fs").readFileSync(0)));
for (const [name, [source, plain]] of sources) {
  try {
    const edition = plain ? { ecmaVersion: 3 } : { ecmaVersion: 2018, sourceType: "module" };
    console.log(JSON.stringify(parse(source, edition)));
  } catch (error) {
    throw `${name}: ${error}`;
  }
}
"""


def nodes(tree):
    left = [tree]
    while left:
        branch = left.pop()
        if isinstance(branch, dict):
            if "type" in branch:
                yield branch
            left += branch.values()
        elif isinstance(branch, list):
            left += branch


def parse_all(sources):
    """Return the nodes of each source, which come by file name."""
    given = json.dumps({name: [text, PurePath(name).name in PLAIN] for name, text in sources.items()})
    command = ["node", "-e", PARSE]
    parsed = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=False)
    if parsed.returncode:
        raise SyntaxError(parsed.stderr)
    return [list(nodes(json.loads(tree))) for tree in parsed.stdout.split("\n")[:-1]]


def parse(source):
    return parse_all({"example.js": source})[0]


@cache
def recent_names():
    """Globals, then methods."""
    api, builtins = tables()["api"], tables()["javascript"]["builtins"]
    shadowed = {name for name, feature in features(api["Window"]).items() if known(feature)}
    recent_globals = (too_recent([api, builtins]) | too_recent([api["Window"]])) - shadowed
    # Safari 12 has it under a prefix, which sound.js asks for.
    return recent_globals - {"AudioContext"}, too_recent([*api.values(), *builtins.values()])


def faults(tree, own=frozenset()):
    """`own` has the names that our code gives to things."""
    recent_globals, recent_methods = recent_names()
    methods = (recent_methods - own) | UNLISTED | HIDDEN_BY_A_NAMESAKE
    declared = names_given(tree)
    for node in tree:
        match node:
            case {"type": "MemberExpression", "property": {"name": name}} if name in BANNED:
                yield name
            case {"type": "Identifier", "name": name} if name in BANNED:
                yield name
            case {"callee": {"property": {"name": name}}} if name in methods:
                yield name
            case {"callee": {"name": name}} | {"object": {"name": name}} if name in recent_globals - declared:
                yield name
            case {"regex": {"pattern": pattern}} if re.search(r"\(\?<[=!]", pattern):
                yield "lookbehind"
            case {"type": "Literal", "value": str(text)} | {
                "type": "TemplateElement",
                "value": {"raw": text},
            }:
                yield from (found[0] for found in re.finditer(f"{RECENT_MARKUP}|{RECENT_STYLE}", text))
            case {"left": {"object": {"property": {"name": "style"}}, "property": {"name": name}}}:
                yield from {name} & RECENT_STYLE_KEYS
            case {"type": "TemplateLiteral", "quasis": texts, "expressions": values}:
                for text, value in zip(texts, values, strict=False):
                    if text["value"]["raw"].endswith("style="):
                        keys = {each.get("key", {}).get("name") for each in value.get("properties", [])}
                        yield from keys & RECENT_STYLE_KEYS


def names_given(tree):
    naming = [node[part] for node in tree for part in ("id", "local", "params", "key") if node.get(part)]
    return {node["name"] for node in nodes(naming) if node["type"] == "Identifier"}


@pytest.fixture(scope="module")
def trees():
    files = [
        *(STATIC / "tablet").rglob("*.js"),
        *(STATIC / "noting").glob("*.js"),
        STATIC / "vendor" / "preact-htm.js",
    ]
    sources = {str(file): file.read_text(encoding="utf-8") for file in files}
    return dict(zip(files, parse_all(sources), strict=True))


def test_tablet_scripts_are_es2018_and_call_nothing_that_safari_12_or_plain_http_lacks(trees):
    own = set().union(*map(names_given, trees.values()))
    found = {
        (str(file.relative_to(STATIC)), fault) for file, tree in trees.items() for fault in faults(tree, own)
    }
    assert found == set()


def test_tablet_scripts_import_one_another_by_relative_paths_alone(trees):
    for file, tree in trees.items():
        for source in (node["source"]["value"] for node in tree if node.get("source")):
            assert source.startswith("."), (file, source)
            assert (file.parent / source).resolve() in trees, (file, source)


@pytest.mark.parametrize("source", ["a?.b", "a ?? b", "class A { b = 1 }", "try {} catch {}"])
def test_the_parser_refuses_later_syntax(source):
    with pytest.raises(SyntaxError, match=r"example\.js: SyntaxError"):
        parse(source)


def test_the_check_finds_what_safari_12_lacks():
    source = """
      new ResizeObserver(f); structuredClone(a); Object.fromEntries(a); a.replaceAll(b); a.at(-1);
      crypto.randomUUID(); /(?<=a)b/; html`<dialog style=${{ inset: 0 }}>`; a.flatMap(f); new Map();
    """
    assert set(faults(parse(source))) == {
        *("ResizeObserver", "structuredClone", "fromEntries", "replaceAll", "at"),
        *("randomUUID", "lookbehind", "<dialog", "inset"),
    }

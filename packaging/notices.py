"""Gathers the licences of everything that is compiled into the executable."""

import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Package = dict[str, Any]

LICENCE_NAME = re.compile(
    r"licen[cs]e|copying|copyright|^notice|ofl|ufl", re.IGNORECASE
)
SOURCE_SUFFIXES = {".rs", ".py", ".toml", ".yml"}
RULE = "\n" + "=" * 79 + "\n"
INTRODUCTION = """Third-party notices

Runout contains the Rust standard library (MIT OR Apache-2.0), the fonts named
below, and these crates, unmodified. The licence texts that they come with follow
the list. For a crate that comes with none and offers Apache-2.0, see LICENSE-APACHE.
"""


def label(package: Package) -> str:
    return f"{package['name']} v{package['version']}"


def linked_crates(root: Path, target: str | None) -> set[str]:
    """Labels of the crates in the target's build, or this platform's, without build tools."""
    command = [
        "cargo",
        "tree",
        "--locked",
        "--edges=normal,no-proc-macro",
        "--prefix=none",
        *([f"--target={target}"] if target else []),
    ]
    tree = subprocess.check_output(command, cwd=root, encoding="utf-8")
    return {" ".join(line.split()[:2]) for line in tree.splitlines()[1:]}


def licence_texts(folder: Path) -> Iterator[str]:
    for path in sorted(folder.rglob("*")):
        # A font's licence is often named after the font alone.
        beside_font = path.parent.name == "fonts" and path.suffix == ".txt"
        named = LICENCE_NAME.search(path.name) and path.suffix not in SOURCE_SUFFIXES
        if path.is_file() and (named or beside_font):
            yield path.read_text(encoding="utf-8", errors="replace").strip()


def third_party_notices(
    root: Path, packages: list[Package], target: str | None = None
) -> str:
    """Lists each crate, then each distinct licence text once, under those who use it."""
    linked = linked_crates(root, target)
    lines = [INTRODUCTION]
    users: dict[str, list[str]] = defaultdict(list)
    for folder, user in ("fonts", "Runout's fonts"), ("photo", "Reading photos"):
        for text in licence_texts(root / "assets" / folder):
            users[text].append(user)
    for package in sorted(packages, key=label):
        if label(package) in linked:
            authors = ", ".join(package["authors"]) or f"the {package['name']} authors"
            lines.append(f"{label(package)}: {package['license']}, by {authors}")
            if package["repository"]:
                lines.append(f"    source: {package['repository']}")
            for text in licence_texts(Path(package["manifest_path"]).parent):
                users[text].append(label(package))
    lines += [
        f"{RULE}{', '.join(names)}{RULE}\n{text}" for text, names in users.items()
    ]
    return "\n".join(lines) + "\n"

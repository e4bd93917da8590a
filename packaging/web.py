#!/usr/bin/env python3
"""Builds the game as a folder of static files, in dist/web."""

import argparse
import gzip
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import zopfli.gzip
from notices import third_party_notices

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "web"
TARGET = "wasm32-unknown-unknown"
MAX_FIRST_LOAD_BYTES = 8_000_000
CHINESE_FONTS = ["NotoSansSC-Regular.otf", "NotoSansSC-Bold.otf"]
# These keep their addresses. Everything else goes in a folder that is named for its contents.
TEMPLATES = ["index.html", "service-worker.js"]
MANIFEST = "manifest.json"
# Each module's options for cargo, and for wasm-opt. The game has to be small, and its jobs fast.
MODULES = {
    "game": ([], "-Oz"),
    "jobs": (
        [
            "--no-default-features",
            "--features=photo",
            "--config=profile.web.package.runout.opt-level=3",
        ],
        "-O2",
    ),
}
# Those that rustc uses. wasm-opt must use no others.
WASM_FEATURES = "bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd"


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def build(name: str, folder: Path, is_quick: bool) -> None:
    """Leaves NAME.js and NAME.wasm in the folder."""
    options, level = MODULES[name]
    cargo = ["cargo", "rustc", "--locked", "--profile=web", f"--target={TARGET}"]
    cargo += [
        "--lib",
        "--crate-type=cdylib",
        "--message-format=json-render-diagnostics",
    ]
    rustc = [] if is_quick else ["--", "-Clto=fat", "-Cstrip=debuginfo"]
    messages = map(json.loads, output_of(*cargo, *options, *rustc).splitlines())
    files = [file for message in messages for file in message.get("filenames", [])]
    built = next(file for file in files if file.endswith("runout.wasm"))
    bindgen = ["wasm-bindgen", "--target=web", "--no-typescript", f"--out-name={name}"]
    output_of(*bindgen, "--omit-default-module-path", f"--out-dir={folder}", built)
    module = (folder / f"{name}_bg.wasm").rename(folder / f"{name}.wasm")
    if not is_quick:
        features = [f"--enable-{feature}" for feature in WASM_FEATURES.split()]
        # That brings a generic function's copies together, within gzip's short reach.
        passes = [level, "--reorder-functions-by-name", "--strip-debug"]
        output_of("wasm-opt", *passes, *features, module, "-o", module)


def pack(file: Path, is_quick: bool) -> int:
    """Gzips it, as web/assets.js expects, and returns its new size."""
    packed = file.with_name(f"{file.name}.packed")
    content = file.read_bytes()
    file.unlink()
    if is_quick:
        return packed.write_bytes(gzip.compress(content, mtime=0))
    # The same format, 4% smaller.
    return packed.write_bytes(zopfli.gzip.compress(content, numiterations=1))


def stage_code(folder: Path, modules: Path, is_quick: bool) -> None:
    # Not a copy of the temporary folder, which only its owner may read.
    folder.mkdir(parents=True)
    for file in [*modules.iterdir(), *SOURCES.iterdir()]:
        if file.name not in [*TEMPLATES, MANIFEST]:
            shutil.copy(file, folder)
    for font in CHINESE_FONTS:
        shutil.copy(ROOT / "assets/fonts" / font, folder)
    large = sorted([*folder.glob("*.wasm"), *folder.glob("*.otf")])
    sizes = json.dumps({file.name: pack(file, is_quick) for file in large})
    (folder / "sizes.js").write_text(f"export const SIZES = {sizes};\n")


def version_of(files: list[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files, key=lambda it: it.name):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:12]


def stage(site: Path, modules: Path, is_quick: bool) -> None:
    stage_code(site / "code", modules, is_quick)
    shutil.copy(SOURCES / MANIFEST, site)
    for kind in ["png", "svg"]:
        shutil.copy(ROOT / f"assets/icon/runout.{kind}", site / f"icon.{kind}")
    version = version_of([*site.rglob("*.*"), *(SOURCES / it for it in TEMPLATES)])
    (site / "code").rename(site / version)
    paths = sorted(file.relative_to(site).as_posix() for file in site.rglob("*.*"))
    fields = {
        "version": version,
        "files": " ".join(it for it in paths if ".otf" not in it),
        "files_on_demand": " ".join(it for it in paths if ".otf" in it),
    }
    for name in TEMPLATES:
        text = (SOURCES / name).read_text(encoding="utf-8")
        for field, value in fields.items():
            text = text.replace("{{" + field + "}}", value)
        (site / name).write_text(text, encoding="utf-8")


def first_load_bytes(site: Path) -> int:
    """With nothing gzipped but what is packed already."""
    files = [it for it in site.rglob("*.*") if it.suffix != ".packed"]
    return sum(it.stat().st_size for it in [*files, *site.glob("*/game.wasm.packed")])


def add_licences(site: Path) -> None:
    metadata = output_of(
        "cargo",
        "metadata",
        "--locked",
        "--format-version=1",
        f"--filter-platform={TARGET}",
    )
    notices = third_party_notices(ROOT, json.loads(metadata)["packages"], TARGET)
    (site / "THIRD-PARTY-NOTICES.txt").write_text(notices, encoding="utf-8")
    for licence in ROOT.glob("LICENSE-*"):
        shutil.copy(licence, site)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--quick",
        action="store_true",
        help="leave out LTO, wasm-opt, Zopfli and the limit on size",
    )
    is_quick = parser.parse_args().quick
    for tool in ["cargo", "clang", "wasm-bindgen", *([] if is_quick else ["wasm-opt"])]:
        if not shutil.which(tool):
            sys.exit(f"{tool} is missing: see docs/web.md")
    site = ROOT / "dist/web"
    with tempfile.TemporaryDirectory() as modules:
        for name in MODULES:
            build(name, Path(modules), is_quick)
        shutil.rmtree(site, ignore_errors=True)
        stage(site, Path(modules), is_quick)
    size = first_load_bytes(site)
    add_licences(site)
    print(f"{os.path.relpath(site)}: {size / 1e6:.2f} MB load before the first table")
    if size > MAX_FIRST_LOAD_BYTES and not is_quick:
        sys.exit(f"that is more than {MAX_FIRST_LOAD_BYTES / 1e6:.0f} MB")


if __name__ == "__main__":
    main()

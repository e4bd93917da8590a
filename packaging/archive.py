#!/usr/bin/env python3
"""Builds the release archive of this platform, with its checksum, in dist/."""

import argparse
import hashlib
import json
import os
import platform
import plistlib
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import icons
from notices import third_party_notices

ROOT = Path(__file__).resolve().parent.parent
ICON = ROOT / "assets/icon/runout.png"
MAX_ARCHIVE_BYTES = 40_000_000
# The sound library, cpal, calls functions that came with it.
OLDEST_MACOS = "14.2"


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def build(*rustc_flags: str) -> Path:
    cargo = ["cargo", "rustc", "--release", "--locked", "--bin=runout"]
    cargo += ["--message-format=json-render-diagnostics", "--", "-Cstrip=symbols"]
    messages = map(json.loads, output_of(*cargo, *rustc_flags).splitlines())
    return next(
        Path(message["executable"]) for message in messages if message.get("executable")
    )


def oldest_glibc(executable: Path) -> str:
    needed = re.findall(r"GLIBC_([\d.]+)", output_of("objdump", "-p", executable))
    return str(
        max(needed, key=lambda version: [int(part) for part in version.split(".")])
    )


def stage_linux(folder: Path, version: str) -> None:
    executable = build()
    shutil.copy(executable, folder)
    shutil.copy(ICON.with_suffix(".svg"), folder)
    shutil.copytree(ROOT / "packaging/linux", folder, dirs_exist_ok=True)
    glibc = oldest_glibc(executable)
    readme = folder / "README.txt"
    readme.write_text(readme.read_text().format(version=version, glibc=glibc))
    print(f"needs glibc {glibc} or later")


def stage_windows(folder: Path, _version: str) -> None:
    resources = folder.with_name("runout.res")
    resources.write_bytes(icons.windows_resources(ICON.read_bytes()))
    # Without this the executable needs the Visual C++ runtime to be installed.
    os.environ["RUSTFLAGS"] = (
        os.environ.get("RUSTFLAGS", "") + " -Ctarget-feature=+crt-static"
    )
    shutil.copy(build(f"-Clink-arg={resources}"), folder)


def stage_macos(folder: Path, version: str) -> None:
    contents = folder / "Runout.app/Contents"
    (contents / "MacOS").mkdir(parents=True)
    (contents / "Resources").mkdir()
    shutil.copy(build(), contents / "MacOS")
    (contents / "Resources/runout.icns").write_bytes(icons.icns(ICON.read_bytes()))
    info = {
        "CFBundleExecutable": "runout",
        "CFBundleIconFile": "runout",
        "CFBundleIdentifier": "game.runout.Runout",
        "CFBundleName": "Runout",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.sports-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))
    # Apple silicon calls a bundle damaged unless it has at least an ad hoc signature.
    output_of("codesign", "--force", "--sign", "-", contents.parent)


PLATFORMS = {
    "Linux": ("linux", stage_linux, "xztar"),
    "Windows": ("windows", stage_windows, "zip"),
    "Darwin": ("macos", stage_macos, "zip"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tag", help="stop unless this is v followed by the crate's version"
    )
    tag = parser.parse_args().tag
    if platform.system() not in PLATFORMS:
        sys.exit(f"there is no archive for {platform.system()}")
    system, stage, archive_format = PLATFORMS[platform.system()]

    host = output_of("rustc", "--print=host-tuple").strip()
    cargo = [
        "cargo",
        "metadata",
        "--locked",
        "--format-version=1",
        f"--filter-platform={host}",
    ]
    packages = json.loads(output_of(*cargo))["packages"]
    version = next(
        package["version"] for package in packages if package["name"] == "runout"
    )
    if tag not in (None, f"v{version}"):
        sys.exit(f"the tag {tag} does not match the crate's version, {version}")

    name = f"runout-{version}-{system}-{host.partition('-')[0]}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        stage(folder, version)
        for licence in ROOT.glob("LICENSE-*"):
            shutil.copy(licence, folder)
        notices = third_party_notices(ROOT, packages)
        (folder / "THIRD-PARTY-NOTICES.txt").write_text(notices, encoding="utf-8")
        archive = Path(
            shutil.make_archive(
                str(ROOT / "dist" / name), archive_format, scratch, name
            )
        )

    content = archive.read_bytes()
    if len(content) >= MAX_ARCHIVE_BYTES:
        sys.exit(
            f"{archive} has {len(content):,} bytes; the limit is {MAX_ARCHIVE_BYTES:,}"
        )
    checksum = f"{hashlib.sha256(content).hexdigest()}  {archive.name}\n"
    Path(f"{archive}.sha256").write_bytes(checksum.encode())
    print(f"{archive}: {len(content) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()

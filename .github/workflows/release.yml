name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  archive:
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
        include:
          # An archive needs the glibc that it was built with, which is 2.35 here.
          - os: ubuntu-24.04
            container: ubuntu:22.04
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - name: Give the container what a runner has
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y sudo git curl ca-certificates xz-utils python3 python-is-python3 build-essential
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.13"
      - shell: bash
        run: python packaging/archive.py --tag "$GITHUB_REF_NAME"
        env:
          RUNOUT_PAGE: ${{ vars.RUNOUT_PAGE }}
      - name: Check that the executable prints
        shell: bash
        run: |
          echo '{"balls": [{"id": "cue", "position": [0, 0]}]}' |
            target/release/runout simulate - | grep at_rest
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  publish:
    needs: [test, archive]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - run: gh release create "$GITHUB_REF_NAME" ./runout-* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

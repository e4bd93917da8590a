name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - name: Install a virtual display for the end-to-end test
        if: runner.os == 'Linux'
        run: >-
          sudo apt-get install -y xvfb xdotool imagemagick mesa-vulkan-drivers libvulkan1
          libxkbcommon-x11-0 libxcursor1 libxi6 libegl1 libgl1-mesa-dri
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: test-${{ matrix.os }}-${{ hashFiles('Cargo.toml', 'Cargo.lock') }}
      - name: Test everything, the golden hash included
        run: cargo test --locked
      - name: Test the optimised engine against the same golden hash
        run: cargo test --locked --release --no-default-features

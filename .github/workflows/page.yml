name: Page

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: page-${{ hashFiles('Cargo.toml', 'Cargo.lock') }}
      - name: Install the tools
        run: |
          rustup target add wasm32-unknown-unknown
          sudo apt-get install -y clang llvm
          npm install --global binaryen@121
          pip install zopfli
          version=$(cargo pkgid wasm-bindgen)
          cargo install wasm-bindgen-cli --version "${version##*@}"
      - name: Check the golden hash and the search's signature
        run: cargo test --locked --target wasm32-unknown-unknown --lib --no-default-features
      - run: python3 packaging/web.py
      - name: Play it in the runner's Chrome
        run: tests/web/run
        env:
          CHROMIUM: google-chrome
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  publish:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: page
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    name: ${{ matrix.system }}, Python ${{ matrix.python }}, ${{ matrix.versions }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
        versions: [--locked]
        include:
          - { system: macos-15-intel, python: "3.13", versions: --locked }
          - { system: ubuntu-latest, python: "3.11", versions: --resolution=lowest-direct }
          - { system: ubuntu-latest, python: "3.15", versions: --upgrade }
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: ${{ matrix.python }}
      - run: uv run ${{ matrix.versions }} pytest

  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.11"
      - run: uv run --locked ruff check
      - run: uv run ruff format --check
      - run: uv run scripts/typecheck linux darwin win32
      - run: uv run lint-imports
      - run: npm ci && npm run check
      - run: scripts/check_wheels 3.11 3.14
      - run: scripts/check_install

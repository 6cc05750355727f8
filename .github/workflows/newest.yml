# Shows drift before the pins move. If GitHub switches it off, publishing goes on.
name: newest

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

env:
  CLUSTLIB_DATA: ${{ github.workspace }}/../data

jobs:
  unpinned:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: pip install uv
      - run: make pins ARGS=--upgrade
      - run: make data book test

# Builds the app for each system when a version is tagged, and drafts a release of them.
# It has never run, so the Windows and macOS builds are untested.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install innosetup --no-progress
      - run: packaging/build
        shell: bash
      - if: runner.os == 'Linux'
        run: uv build --wheel
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/throneroom-*

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" throneroom-* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

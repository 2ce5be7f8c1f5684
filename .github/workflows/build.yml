name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, because the executable needs the glibc that it was built with, or newer.
          - { os: ubuntu-latest, container: "python:3.11-bookworm", program: dist/Skerryglass }
          - { os: windows-latest, program: dist/skerryglass-cli.exe }
          - { os: macos-latest, program: dist/Skerryglass.app/Contents/MacOS/Skerryglass }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v8.2.0
        with:
          python-version: "3.11"
      - name: Run every check, and build
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          uv run pytest -q
          uv run pyinstaller --noconfirm build/spec/skerryglass.spec
          uv run python -m tools.release.check "$PROGRAM"
          uv run python -m tools.release.bundle
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/release/[Ss]kerryglass*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - name: Attach the downloads and the licences to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber downloads/* build/spec/THIRD-PARTY-LICENCES.txt

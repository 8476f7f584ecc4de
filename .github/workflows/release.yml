# Builds and tries the stand-alone app on each system. A version tag attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        # docs/install.md and app/README.txt give the oldest system on which each app runs.
        include:
          - { runner: windows-latest, name: windows }
          - { runner: macos-15, name: macos-arm }
          # The app runs only where the C library is at least as new as the builder's: here 2.31.
          - { runner: ubuntu-latest, name: linux, container: "python:3.11-bullseye" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - run: python -m pip install -c requirements.lock -e ".[ocr,app]"
      - run: python -m PyInstaller --noconfirm --log-level WARN app/propgen.spec
      - run: python -m scripts.check_app
      - name: Pack it, keeping links and permissions
        working-directory: dist
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "propgen-${{ matrix.name }}.zip" propgen
          else
            tar -czf "propgen-${{ matrix.name }}.tar.gz" propgen
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: propgen-${{ matrix.name }}
          path: dist/propgen-${{ matrix.name }}.*

  release:
    if: github.ref_type == 'tag'
    needs: app
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./propgen-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

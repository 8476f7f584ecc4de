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
        include:
          - { runner: windows-latest, name: windows }
          - { runner: macos-latest, name: macos-arm }
          # The app runs only where the C library is at least as new as the builder's.
          - { runner: ubuntu-22.04, name: linux }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -c requirements.lock -e ".[ocr,app]"
      - run: python -m PyInstaller --noconfirm --log-level WARN app/propgen.spec
      - run: python scripts/check_app.py
      - name: Pack it, keeping links and permissions
        working-directory: dist
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "propgen-${{ matrix.name }}.zip" propgen
          else
            tar -czf "propgen-${{ matrix.name }}.tar.gz" propgen
          fi
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./propgen-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

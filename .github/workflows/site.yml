# Builds and checks the site, and publishes it to GitHub Pages.
# First choose "GitHub Actions" as the source, under the repository's Settings, Pages.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: site

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      # With the compiled libraries kept, the compiler is not even fetched.
      - uses: actions/cache@v5
        with:
          path: |
            build/site/built
            build/site/wheels
          key: site-${{ hashFiles('requirements.lock', 'site/package-lock.json', 'scripts/site/compiling.py', 'scripts/site/registries.py') }}
      - run: make site-check
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

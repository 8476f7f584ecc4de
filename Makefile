# Every target sets up what it needs in .venv, from nothing but Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock
# pip compiles what it installs, but not an editable package.
COMPILE := $(BIN)/python -m compileall -q propgen
IN_PARALLEL := --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: kit test test-books lint wheel-check app app-check site site-check bench docs

# A book may be a scan, which needs the ocr extra.
kit: .venv/$(if $(BOOK),.dev,.runtime)
	$(BIN)/propgen kit $(if $(BOOK),--book "$(BOOK)")

test: .venv/.dev
	$(BIN)/pytest $(IN_PARALLEL) $(PYTEST_FLAGS)

test-books: .venv/.dev
	$(BIN)/pytest -m books $(IN_PARALLEL) $(PYTEST_FLAGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-check: .venv/.dev
	$(BIN)/python scripts/check_install.py
	$(BIN)/python scripts/check_wheels.py

app: .venv/.app
	$(BIN)/python -m PyInstaller --noconfirm --log-level WARN app/propgen.spec

app-check: app
	$(BIN)/python -m scripts.check_app

site: .venv/.dev
	$(BIN)/python -m scripts.site

site-check: site
	$(BIN)/python -m scripts.site.in_pyodide -q tests/tricks tests/solids
	$(BIN)/pytest site/tests --numprocesses 2 --dist loadfile

bench: .venv/.dev
	$(BIN)/python -m benchmarks

docs: .venv/.dev
	$(BIN)/python -m scripts.reference
	$(BIN)/python -m scripts.ready_made
	$(BIN)/python -m scripts.pictures

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "propgen needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Installing propgen into .venv. The first time takes a few minutes."
	$(INSTALL) -e .
	@$(COMPILE)
	@touch $@

.venv/.app: pyproject.toml requirements.lock | $(BIN)/pip
	@$(BIN)/python -c 'import sys; sys.exit(sys.version_info >= (3, 15) and "The app needs OCR, so build it with Python 3.11 to 3.14.")'
	$(INSTALL) -e '.[ocr,app]'
	@$(COMPILE)
	@touch $@ .venv/.runtime

.venv/.dev: pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Installing propgen and its test tools into .venv. The first time takes a few minutes."
	$(INSTALL) -e '.[ocr,dev]'
	@$(COMPILE)
	@touch $@ .venv/.runtime

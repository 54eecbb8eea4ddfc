# make pdf [GAME=trevi] [PAPER=a4]    sheets, in output/
# make kit [GAME=trevi]               playtest kits, in output/
# make studio [GAME=trevi]            the editor, in your browser
# make golden                         rewrites the golden pictures and playthroughs that differ
# make lint-page                      checks the browser code; this alone needs Node
# make test | lint | bench | pictures

ifeq ($(OS),Windows_NT)
PYTHON ?= py -3
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

GAME ?= $(patsubst %/game.yaml,%,$(wildcard components/*/game.yaml))
OUT ?= output
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock

define NEWLINE


endef

.PHONY: pdf kit studio test golden lint lint-page bench pictures lock

pdf: .venv/runs
	$(foreach game,$(GAME),$(BIN)/punchboard build "$(game)" --out "$(OUT)" $(PAPER:%=--paper %)$(NEWLINE))

kit: .venv/runs
	$(foreach game,$(GAME),$(BIN)/punchboard kit "$(game)" --out "$(OUT)"$(NEWLINE))

studio: .venv/runs
	$(BIN)/punchboard studio $(if $(filter file,$(origin GAME)),,"$(GAME)")

test: .venv/develops
	$(BIN)/python -m pytest --numprocesses auto --dist loadfile

golden: export PUNCHBOARD_REFRESH_GOLDEN = 1
golden: .venv/develops
	$(BIN)/python -m pytest -k golden

lint: .venv/develops
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-page: node_modules/.installed
	npm run --silent lint

bench: .venv/develops
	$(BIN)/python -m benchmarks.usual
	$(BIN)/python -m benchmarks.printing
	$(BIN)/python -m benchmarks.preview
	$(BIN)/python -m benchmarks.canvas
	$(BIN)/python -m benchmarks.engine speed cores

pictures: .venv/develops
	$(BIN)/python docs/pictures.py

lock: .venv/develops
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-header --no-annotate --quiet --output-file requirements.lock
	.ci/wheels

node_modules/.installed: package.json
	npm install --silent --no-audit --no-fund --ignore-scripts
	@echo > $@

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Punchboard needs Python 3.11 or newer. Try: make PYTHON=python3.12')"
	$(PYTHON) -m venv .venv

.venv/runs: pyproject.toml requirements.lock | .venv/pyvenv.cfg
	$(INSTALL) --editable .
	@echo > $@

.venv/develops: pyproject.toml requirements.lock | .venv/pyvenv.cfg
	$(INSTALL) --editable ".[dev]"
	@echo > $@
	@echo > .venv/runs

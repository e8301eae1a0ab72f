PYTHON ?= python3
BIN := .venv/bin
VIEWER := oddville/server/static/index.html
VIEWER_SOURCES := $(shell find frontend -type f -not -path '*/node_modules/*' -not -name '*.tsbuildinfo')

.PHONY: town setup test lint browser

town: setup
	$(BIN)/oddville serve $(ARGS)

setup: .venv/installed $(VIEWER)

test: lint browser
	cd frontend && npm test
	$(BIN)/pytest -q $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd frontend && npm run lint && npm run typecheck

browser: .venv/installed
	@sh tools/ensure-chromium.sh

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Oddville needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --no-compile -c constraints.txt -e '.[dev,ray]'
	touch $@

frontend/node_modules/.installed: frontend/package.json $(wildcard frontend/package-lock.json)
	@command -v npm >/dev/null || { echo "Building the viewer needs Node.js 20 or later, with npm." >&2; exit 1; }
	cd frontend && npm ci --no-audit --no-fund
	touch $@

$(VIEWER): frontend/node_modules/.installed $(VIEWER_SOURCES)
	cd frontend && npm run build

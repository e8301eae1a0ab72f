PYTHON ?= python3
BIN := .venv/bin
VIEWER := oddville/server/static/index.html
VIEWER_SOURCES := $(shell find frontend -type f -not -path '*/node_modules/*' -not -name '*.tsbuildinfo')
# pip compiles on one core. Some libraries ship files that are not meant to compile.
COMPILE := $(BIN)/python -m compileall -qq -j0 -x '/tests?/' .venv/lib oddville >/dev/null 2>&1 || true

.PHONY: town setup test lint python-lint viewer-checks browser

# Ctrl-C is how a town is stopped, so serve's "stopped, and can be resumed" is no failure of make's.
town: .venv/installed $(VIEWER)
	@trap : INT; $(BIN)/oddville serve $(ARGS) || test $$? -eq 3

setup: .venv/installed-dev $(VIEWER)

# Two at a time, with one thread each: a small model gains more from a second process than from more threads.
test:
	$(MAKE) -j2 lint browser
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2 --dist loadfile $(ARGS)

lint: python-lint viewer-checks

python-lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.import_cycles

viewer-checks: $(VIEWER)
	cd frontend && npm run lint && npm run typecheck && npm test

browser:
	@sh tools/ensure-chromium.sh

# What a town needs, and then what working on Oddville needs as well.
.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; from tools.install import why_not; sys.exit(why_not())'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m tools.install
	@$(COMPILE)
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m tools.install dev,ray
	@$(COMPILE)
	touch $@

frontend/node_modules/.installed: frontend/package.json $(wildcard frontend/package-lock.json)
	@command -v npm >/dev/null || { echo "Building the viewer needs Node.js 20 or later, with npm." >&2; exit 1; }
	cd frontend && npm ci --no-audit --no-fund
	touch $@

$(VIEWER): frontend/node_modules/.installed $(VIEWER_SOURCES)
	cd frontend && npm run build

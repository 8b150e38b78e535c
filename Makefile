# Each target sets up .venv for itself, so Python 3.11+ and make are all that it needs.
# Only lint needs more: Node.js 18.18+ and npm, for ESLint.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Unlike -c, these also pin the build tools.
PINNED := PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt
INSTALL := $(PINNED) $(BIN)/python -m pip install --quiet --disable-pip-version-check
# More than the cores, since many tests wait for a browser or a server.
WORKERS ?= $(shell expr $$(nproc) + 2)
# The tests start hundreds of processes, which would each compile the project again.
unexport PYTHONDONTWRITEBYTECODE
INPUTS := pyproject.toml constraints.txt
BENCHMARKS := $(filter-out __init__ figures month waits,$(basename $(notdir $(wildcard benchmarks/*.py))))

.PHONY: demo floor test test-arm test-guest lint bench bench-month bench-waits clean

demo: $(VENV)/.base
	$(BIN)/studtable demo $(ARGS)

floor: $(VENV)/.link
	$(BIN)/studtable floor --demo $(ARGS)

test: $(VENV)/.dev
	$(BIN)/python -m pytest --numprocesses $(WORKERS) --dist worksteal $(ARGS)

# The built wheel and the real RPi.GPIO, on an emulated Arm processor: see docs/emulators.md.
test-arm: $(VENV)/.dev
	$(BIN)/python -m pytest tests/arm --verbose --durations=0 $(ARGS)

# The installed table under QEMU. It needs root, and is slow: see docs/emulators.md.
test-guest: $(VENV)/.dev
	$(BIN)/python -m pytest tests/guest --verbose --capture=no --durations=0 $(ARGS)

lint: $(VENV)/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/eslint --max-warnings 0 .

# Every benchmark runs, and then the target fails if any missed.
bench: $(VENV)/.bench
	@missed=0; for name in $(BENCHMARKS); do \
		$(BIN)/python -m benchmarks.$$name || missed=1; \
	done; exit $$missed

# A million rounds on a real server. It needs several minutes, and 6 GB of disk.
bench-month: $(VENV)/.dev
	$(BIN)/python -m benchmarks.month $(ARGS)

# Every command and page on a lone table's year. It needs several minutes, and 4 GB of disk.
bench-waits: $(VENV)/.dev
	$(BIN)/python -m benchmarks.waits $(ARGS)

clean:
	rm -rf $(VENV) build dist node_modules

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: $(INPUTS) | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

$(VENV)/.link: $(INPUTS) | $(BIN)/python
	$(INSTALL) --editable '.[link]'
	touch $@ $(VENV)/.base

# The tests run rpi-lgpio over a stand-in, so it goes in without the real lgpio.
$(VENV)/.dev: $(INPUTS) | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	$(INSTALL) --no-deps rpi-lgpio
	touch $@ $(VENV)/.base $(VENV)/.link

node_modules/.installed: package.json
	npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel error
	touch $@

$(VENV)/.bench: $(VENV)/.dev
	$(INSTALL) --editable '.[bench]'
	touch $@

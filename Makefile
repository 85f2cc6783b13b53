PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PORT ?= 8000

.PHONY: help play kiosk handheld test check lint web serve web-check windows-check bench soak resources messages gallery hashes gif tune puzzles cartridge

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

play: $(VENV)/play ## set everything up and open the game; ARGS="--display mac" passes flags
	$(BIN)/ishido $(ARGS)

kiosk: $(VENV)/play ## run fullscreen and unattended
	$(BIN)/ishido --kiosk $(ARGS)

test: $(VENV)/test ## run the quick tests, which need only Python
	$(BIN)/pytest -q -n auto -m "not sweep"

check: lint tools/node/node_modules ## lint, the long sweeps, and the tests that need Xvfb, Node, Chromium, Numba or SDCC
	$(BIN)/pytest -q -n auto -m sweep
	$(BIN)/pytest -q tests/system

lint: $(VENV)/check ## ruff, mypy and the layer check
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

web: $(VENV)/play ## pyxel package, pyxel app2html, and our page around them, in dist; ARGS=--kiosk for a kiosk; RUNTIME=folder copies Pyxel in
	$(BIN)/python -m tools.web $(if $(RUNTIME),--runtime "$(RUNTIME)") $(ARGS)

serve: web ## serve the page on this machine
	$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory dist

web-check: $(VENV)/check ## play the page in Chromium, Firefox and WebKit; RUNTIME=folder stands in for the CDN, or PYXEL=clone makes one
	$(BIN)/python -m tools.web_check $(if $(RUNTIME),--runtime "$(RUNTIME)") $(if $(PYXEL),--pyxel "$(PYXEL)") $(ARGS)

windows-check: $(VENV)/test ## play and test the wheel under Wine; ARGS=play or ARGS=tests for one part
	$(BIN)/python -m tools.windows_check $(ARGS)

handheld: $(VENV)/play ## build dist/ishidoretro.zip, which a PortMaster handheld installs
	$(BIN)/python -m tools.handheld

cartridge: $(VENV)/test ## build dist/ishido.gb for the Game Boy; it needs SDCC
	$(BIN)/python -m tools.cartridge

bench: $(VENV)/test ## measure strength, speed and memory; ARGS="engine frames" picks parts
	$(BIN)/python -m tools.bench $(ARGS)

soak: $(VENV)/test ## 1,000 attract games and a million random inputs, with no window
	$(BIN)/python -m tools.soak $(ARGS)

resources: $(VENV)/test ## rebuild resources.pyxres from tools/art
	$(BIN)/python -m tools.art

messages: $(VENV)/test ## bring each language's .po file up to date and compile it; ARGS=fr begins one
	$(BIN)/python -m tools.messages $(ARGS)

gallery: $(VENV)/test ## render every stoneset and board into docs/gallery
	$(BIN)/python -m tools.gallery

hashes: $(VENV)/test ## print a hash of every scene on every machine, to compare across a change
	@$(BIN)/python -m tools.scene_hashes

gif: $(VENV)/test ## record the README's moving picture
	$(BIN)/python -m tools.gif

tune: $(VENV)/tune ## learn the computer player's tables and styles again; ARGS=styles for one part
	$(BIN)/python -m tools.tuning $(ARGS)

puzzles: $(VENV)/test ## find and prove the puzzles again; it writes the same data every time
	$(BIN)/python -m tools.puzzles

# Each of these files records that one group of packages is installed.
$(VENV)/play: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q --disable-pip-version-check -e .
	@$(BIN)/python -m compileall -q ishido_retro
	@touch $@

$(VENV)/test: $(VENV)/play
$(VENV)/check $(VENV)/tune: $(VENV)/test
$(VENV)/test $(VENV)/check $(VENV)/tune:
	$(BIN)/pip install -q --disable-pip-version-check -e ".[$(@F)]"
	@touch $@

tools/node/node_modules: tools/node/package.json
	npm install --prefix tools/node --no-package-lock --no-audit --no-fund
	@touch $@

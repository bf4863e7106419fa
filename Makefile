# Every target but `images` sets up .venv when it is missing or out of date.
# See docs/development.md.

PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: test test-slow fuzz test-gpu test-vllm e2e chaos images lint demo generate freeze bench soak platform

test: lint
	$(BIN)/pytest --numprocesses=2 --dist=loadgroup -m "not slow"

test-slow: $(INSTALLED)
	$(BIN)/pytest --numprocesses=2 --dist=loadgroup -m slow
	$(BIN)/phoneyard world check --seeds 3

# This many times the inputs of `make test`, from fresh seeds.
TIMES ?= 30
fuzz: $(INSTALLED)
	FUZZ_TIMES=$(TIMES) $(BIN)/pytest tests/fuzz --numprocesses=2 --timeout=0

# Takes VLLM, the path of a `vllm` command. See docs/serving.md.
test-vllm: $(INSTALLED)
	@scripts/test_vllm.sh

# One rank on each GPU. See docs/learner.md.
RANKS ?= gpu
ON_RANKS = $(BIN)/torchrun --nproc-per-node=$(RANKS) --rdzv-backend=c10d \
	--rdzv-endpoint=127.0.0.1:0 --local-addr=127.0.0.1
test-gpu: $(INSTALLED)
	@[ "$(RANKS)" != gpu ] || command -v nvidia-smi >/dev/null || { \
		echo "error: there is no GPU. For CPUs: make test-gpu RANKS=2 ARGS=--small" >&2; exit 1; }
	$(ON_RANKS) --module pytest --quiet --exitfirst tests/trainer/real_gpu.py
	$(ON_RANKS) scripts/check_gpu.py $(ARGS)

e2e: $(INSTALLED)
	@e2e/run.sh

# Takes ARGS, such as ARGS=--help. See docs/reliability.md.
chaos: $(INSTALLED)
	@$(BIN)/python -m chaos $(ARGS)

# Takes REGISTRY, TAG, PUSH and more. See docs/images.md.
images:
	@scripts/images.sh

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy $(wildcard scripts/*.py benchmarks/*.py examples/*.py)
	$(BIN)/mypy --package chaos
	$(BIN)/lint-imports
	$(BIN)/python scripts/generate_proto.py --lint --check
	$(BIN)/python scripts/generate_crds.py --check
	$(BIN)/python scripts/generate_reference.py --check

demo: $(INSTALLED)
	@PATH="$$PWD/$(BIN):$$PATH" sh scripts/demo.sh

# Takes ARGS=--replace. See docs/compatibility.md.
freeze: $(INSTALLED)
	PYTHONPATH=.:tests $(BIN)/python -m compatibility.freeze $(ARGS)

generate: $(INSTALLED)
	$(BIN)/python scripts/generate_proto.py
	$(BIN)/python scripts/generate_crds.py
	$(BIN)/python scripts/generate_app_schema.py
	$(BIN)/python scripts/generate_reference.py

# ONLY names some. Both write their figures into docs/benchmarks.md.
bench: $(INSTALLED)
	@$(BIN)/python scripts/bench.py $(ONLY)

soak: $(INSTALLED)
	@$(BIN)/python scripts/bench.py soak

$(INSTALLED): pyproject.toml constraints.txt | platform
	@sh scripts/install.sh "$(PYTHON)"
	@touch $@

platform:
	@case "$$(uname -sm)" in "Linux x86_64" | "Linux aarch64") ;; *) \
		echo "error: this needs Linux on x86_64 or aarch64, not $$(uname -sm)" >&2; exit 1;; esac

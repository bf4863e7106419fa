name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Make room for PyTorch and the images
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - name: Test
        env:
          # An index with PyTorch's CPU build saves several GB, in .venv and in the trainer's image.
          PIP_EXTRA_INDEX_URL: ${{ vars.CPU_TORCH_INDEX }}
        run: sudo --preserve-env=PIP_EXTRA_INDEX_URL env "PATH=$PATH" .ci/run

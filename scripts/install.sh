#!/bin/sh
# Creates .venv with the given Python unless it exists, and installs Phoneyard into it.
set -eu

python=$1
[ -x .venv/bin/pip ] && python=.venv/bin/python

fail() {
    echo "error: $*" >&2
    exit 1
}

works() {
    "$python" -c "$1" 2>/dev/null
}

works 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    fail "$python is not Python 3.11 or newer. Name one that is, as in" \
        "\`make PYTHON=python3.12\`, after removing .venv if there is one."
works 'import os; os.confstr("CS_GNU_LIBC_VERSION")' ||
    fail "this needs a Linux with glibc. PyTorch and Skia have no builds for musl."

if [ ! -x .venv/bin/pip ]; then
    if works 'import ensurepip'; then
        "$python" -m venv .venv
    elif works 'import pip'; then
        "$python" -m venv --without-pip .venv
        "$python" -m pip --python .venv/bin/python install pip
    else
        fail "$python has neither ensurepip nor pip. On Debian and Ubuntu," \
            "\`sudo apt install python3-venv\` adds them."
    fi
fi

.venv/bin/pip install --constraint constraints.txt --editable '.[all,dev]'

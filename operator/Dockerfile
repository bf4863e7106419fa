# phoneyard-operator: the operator, the broker and the node agent.
# Build it from the repository's root, as `make images` does. See docs/images.md.
ARG BASE=python:3.11-slim

# Empty, unless the builder names a folder of wheels for pip to choose from too.
FROM scratch AS wheels

FROM ${BASE}
RUN useradd --uid 65532 --create-home phoneyard && python3 -m venv /opt/phoneyard
ENV PATH=/opt/phoneyard/bin:$PATH HOME=/home/phoneyard PYTHONUNBUFFERED=1

# The agent runs the adb of adbutils, which brings one on x86_64 only. Elsewhere this takes its place.
RUN --mount=type=secret,id=apt,target=/etc/apt/apt.conf.d/99builder \
    apt-get update \
    && apt-get install --yes --no-install-recommends adb \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /usr/src/phoneyard
COPY pyproject.toml constraints.txt scripts/requirements.py ./
RUN --mount=type=secret,id=pip,target=/etc/pip.conf --mount=type=secret,id=authorities \
    --mount=type=bind,from=wheels,target=/run/wheels \
    python requirements.py operator >requirements.txt \
    && pip install --no-cache-dir --find-links /run/wheels -c constraints.txt -r requirements.txt
RUN adb=$(echo /opt/phoneyard/lib/*/site-packages/adbutils)/binaries/adb \
    && { [ -e "$adb" ] || ln -s /usr/bin/adb "$adb"; }

COPY . .
RUN pip install --quiet --no-cache-dir --no-index --no-build-isolation '.[operator]'

USER 65532:65532
WORKDIR /home/phoneyard
ENTRYPOINT ["phoneyard"]

# phoneyard-world: mock phones and stand-ins.
# Build it from the repository's root, as `make images` does. See docs/images.md.
ARG BASE=python:3.11-slim

# Empty, unless the builder names a folder of wheels for pip to choose from too.
FROM scratch AS wheels

FROM ${BASE}
RUN useradd --uid 65532 --create-home phoneyard && python3 -m venv /opt/phoneyard
ENV PATH=/opt/phoneyard/bin:$PATH HOME=/home/phoneyard PYTHONUNBUFFERED=1

# Skia links these. Without them, each pod would download its own. The fonts come from pip.
RUN --mount=type=secret,id=apt,target=/etc/apt/apt.conf.d/99builder \
    apt-get update \
    && apt-get install --yes --no-install-recommends libegl1 libexpat1 libgl1 \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /usr/src/phoneyard
COPY pyproject.toml constraints.txt scripts/requirements.py ./
RUN --mount=type=secret,id=pip,target=/etc/pip.conf --mount=type=secret,id=authorities \
    --mount=type=bind,from=wheels,target=/run/wheels \
    python requirements.py world >requirements.txt \
    && pip install --no-cache-dir --find-links /run/wheels -c constraints.txt -r requirements.txt

COPY . .
RUN pip install --quiet --no-cache-dir --no-index --no-build-isolation '.[world]'

USER 65532:65532
WORKDIR /home/phoneyard
ENTRYPOINT ["phoneyard"]

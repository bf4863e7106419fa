#!/usr/bin/env bash
# Builds the images into buildah's storage, on a base that needs no registry. run.sh calls it.
set -euo pipefail
cd "$(dirname "$0")/.."

base=localhost/phoneyard-base:bookworm
if ! buildah inspect --type image $base &>/dev/null; then
    # Like Python's official image: Debian, with a Python that can make a venv.
    box=$(buildah from scratch)
    debootstrap --variant=minbase --include=ca-certificates,python3-venv \
        bookworm "$(buildah mount "$box")" "${DEBIAN_MIRROR:-}"
    rm -rf "$(buildah mount "$box")"/var/{cache/apt/archives/*.deb,lib/apt/lists/*}
    buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$box"
    buildah commit --quiet --rm "$box" $base
fi

# What holds a pod's namespaces open.
box=$(buildah from $base)
buildah config --user 65535:65535 --entrypoint '["sleep", "infinity"]' "$box"
buildah commit --quiet --rm "$box" localhost/phoneyard-pause:e2e

BUILDER=buildah BASE=$base REGISTRY=localhost TAG=e2e PUSH=false \
    IMAGES="operator world trainer minio" scripts/images.sh

# What earlier runs left, so that the cache does not grow.
buildah rm --all >/dev/null
buildah rmi --prune >/dev/null

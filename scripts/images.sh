#!/usr/bin/env bash
# Builds the images, and pushes them if asked. docs/images.md lists the variables that it reads.
set -euo pipefail
cd "$(dirname "$0")/.."

fail() {
    echo "error: $*" >&2
    exit 1
}

declare -A recipes=(
    [operator]="--file operator/Dockerfile"
    [world]="--file emulator_image/Dockerfile"
    [trainer]="--file trainer_image/Dockerfile --target trainer"
    [minio]="--file operator/Dockerfile.minio"
    [vllm]="--file trainer_image/Dockerfile --target vllm"
    [emulator]="--file emulator_image/Dockerfile.emulator"
)
read -ra images <<<"${IMAGES:-operator world trainer minio}"
for image in "${images[@]}"; do
    [ "${recipes[$image]:-}" ] || fail "there is no image '$image'; choose from: ${!recipes[*]}"
done
tag=${TAG:-$(sed -n 's/^appVersion: *//p' charts/phoneyard/Chart.yaml | tr -d '"')}
case ${PUSH:=false} in
    true) [ "${REGISTRY:-}" ] || fail "PUSH=true needs a REGISTRY to push to" ;;
    false) ;;
    *) fail "PUSH is true or false, not '$PUSH'" ;;
esac

if [ -z "${BUILDER:-}" ]; then
    if timeout 20 docker info &>/dev/null; then BUILDER=docker; else BUILDER=buildah; fi
fi
command -v "$BUILDER" >/dev/null || fail "this needs a running Docker, or buildah"
# On the builder's network, a proxy or an index on its loopback works too.
options=(--network host)
[ "$BUILDER" != buildah ] || options+=(--layers)
[ -z "${BASE:-}" ] || options+=(--build-arg "BASE=$BASE")

# The builder's own way to its packages goes in as build secrets, which no layer keeps.
secrets=$(mktemp -d)
trap 'rm -rf "$secrets"' EXIT

# pip lists the environment's settings before those of its files, and they count for more.
pip_settings=$(python3 -m pip config list 2>/dev/null || true)

pip_setting() { # Prints one word a line.
    sed -n "s/^\(:env:\|global\)\.$1='\(.*\)'$/\2/p" <<<"$pip_settings" |
        sed -n '1{s/\\n/ /g; s/^ *//; s/  */\n/g; p}'
}

echo "[global]" >"$secrets/pip"
for key in index-url extra-index-url trusted-host proxy timeout default-timeout; do
    # A build cannot see the builder's folders.
    value=$(pip_setting $key | sed '/^\(file:\|\/\)/d' | paste -sd ' ')
    [ -z "$value" ] || echo "$key = $value" >>"$secrets/pip"
done
authorities=$(pip_setting cert)
if [ -f "${authorities:=${SSL_CERT_FILE:-}}" ]; then
    cp "$authorities" "$secrets/authorities"
    echo "cert = /run/secrets/authorities" >>"$secrets/pip"
fi
{ apt-config dump 2>/dev/null || true; } | sed -n '/^Acquire::\(http::\|Check-\)/p' >"$secrets/apt"
for secret in "$secrets"/*; do
    options+=(--secret "id=${secret##*/},src=$secret")
done

wheels=${WHEELS-$(pip_setting find-links | sed -n '1{/^\//p}')}
if [ "$wheels" ]; then
    [ -d "$wheels" ] || fail "$wheels is not a folder of wheels; WHEELS= builds without one"
    echo "pip may choose the wheels in $wheels"
    options+=(--build-context "wheels=$wheels")
fi

for image in "${images[@]}"; do
    name=${REGISTRY:+${REGISTRY%/}/}phoneyard-$image:$tag
    read -ra recipe <<<"${recipes[$image]}"
    "$BUILDER" build "${options[@]}" "${recipe[@]}" --tag "$name" .
    [ "$PUSH" = false ] || "$BUILDER" push "$name"
done

#!/usr/bin/env bash
# Builds the images, and runs this folder's tests on a one-node cluster. Arguments go to pytest.
#
# Each stage is this script again, as the first process of new namespaces, so that its processes,
# mounts, addresses and firewall rules end with it.
set -euo pipefail
cd "$(dirname "$0")/.."

fail() {
    echo "error: $*" >&2
    exit 1
}

check_machine() {
    [ "$(id -u)" = 0 ] || fail "this starts a kubelet and containerd, so it needs root"
    local package file missing=()
    while read -r package file; do
        command -v "$file" >/dev/null || missing+=("$package")
    done <e2e/packages.txt
    [ ${#missing[@]} = 0 ] || fail "this needs Debian's or Ubuntu's packages ${missing[*]}"
}

stage() {
    local name=$1 private=(--mount --pid)
    [ "$name" = build ] || private+=(--net)
    E2E_STAGE=$name unshare "${private[@]}" --fork --mount-proc --kill-child e2e/run.sh "${@:2}"
}

pod_cgroups() {
    find /sys/fs/cgroup -maxdepth 3 -type d -path '*/k8s.io*' | sort -r
}

clean_up() {
    # No namespace takes these with it. Only empty ones can be removed.
    pod_cgroups | grep -vxFf "$E2E_WORK/cgroups" | xargs -r rmdir || true
    rm -rf "$E2E_WORK"
}

isolate_node() {
    mount -t tmpfs tmpfs /run
    mount -t tmpfs tmpfs /var/log
    mkdir "$E2E_WORK"/{lib,lib-work}
    mount -t overlay -o "lowerdir=/var/lib,upperdir=$E2E_WORK/lib,workdir=$E2E_WORK/lib-work" \
        overlay /var/lib
    # The kubelet rewrites these tunables unless they hold its values, so it is shown copies.
    local pair copy
    for pair in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
        kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
        copy=$(mktemp -p /run)
        echo "${pair#*=}" >"$copy"
        [ ! -e "/proc/sys/${pair%=*}" ] || mount --bind "$copy" "/proc/sys/${pair%=*}"
    done
    # The tests find Services as a pod does. The file may be a link to one in the old /run.
    local resolver
    resolver=$(realpath -m /etc/resolv.conf)
    [ -e "$resolver" ] || install -D /dev/null "$resolver"
    printf 'nameserver 10.88.0.1\nsearch cluster.local\noptions ndots:5\n' >/run/resolv.conf
    mount --bind /run/resolv.conf "$resolver"
    mount --make-rshared /

    ip link set lo up
    ip link add pods type bridge
    ip address add 10.88.0.1/16 dev pods
    ip link set pods up
    ip route add default dev pods

    # A user's laptop, which has a route to the node and none to a pod or a Service.
    ip netns add outside
    ip link add uplink type veth peer name uplink netns outside
    ip address add 10.89.0.1/24 dev uplink
    ip link set uplink up
    ip -netns outside link set lo up
    ip -netns outside address add 10.89.0.2/24 dev uplink
    ip -netns outside link set uplink up
    ip -netns outside route add 10.88.0.1/32 via 10.89.0.1
}

case ${E2E_STAGE:-} in
    build)
        e2e/build.sh
        PYTHONPATH=e2e:tests .venv/bin/python -c 'import cluster; cluster.install_programs()'
        ;;
    test)
        isolate_node
        unset {http,https,all}_proxy {HTTP,HTTPS,ALL}_PROXY
        .venv/bin/pytest e2e -o pythonpath="e2e tests ." --exitfirst --verbose --durations=8 \
            --basetemp "$E2E_WORK/tmp" "$@"
        ;;
    *)
        check_machine
        cache=$(.venv/bin/python -c 'from phoneyard.programs import cache; print(cache())')/e2e
        mkdir -p "$cache"
        exec {lock}>"$cache/lock"
        flock --nonblock $lock || fail "another \`make e2e\` is using $cache"
        # Beside the images, because containerd cannot keep its own on every kind of /tmp.
        export E2E_WORK=$cache/work CONTAINERS_STORAGE_CONF=$cache/storage.conf
        rm -rf "$E2E_WORK"
        mkdir -m 700 "$E2E_WORK"
        pod_cgroups >"$E2E_WORK/cgroups"
        trap clean_up EXIT
        printf '[storage]\ndriver = "overlay"\ngraphroot = "%s"\nrunroot = "%s"\n' \
            "$cache/images" "$cache/runroot" >"$CONTAINERS_STORAGE_CONF"
        stage build
        echo "The images were ready after $SECONDS s."
        stage test "$@"
        ;;
esac

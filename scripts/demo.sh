#!/bin/sh
# Trains a tiny agent on the local cluster. Every step is safe to repeat.
set -eu

# Its last line has the dashboard's address, where the run can be watched from the start.
started=$(phoneyard up --stand-in-phones 8 --dashboard)
echo "$started"
settings=$(phoneyard env)
eval "$settings"
kubectl apply -f examples/real-tasks.yaml -f examples/rlrun.yaml

outcome=0
phoneyard watch demo && phoneyard report demo || outcome=$?

cat <<'END'

The cluster is still running. To look further:

    . .venv/bin/activate && eval "$(phoneyard env)"
    kubectl get rlruns,mockapppools,pods
    kubectl describe rlrun demo
    phoneyard devices
    phoneyard report demo --by task

`phoneyard down` stops it and keeps its data. `make demo` picks up where it left off.
END
echo
echo "$started" | tail -n 1
exit "$outcome"

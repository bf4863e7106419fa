"""Injects faults into a real run on a local cluster, and checks what happened. `make chaos`."""

"""A small substitute for the kubelet, which runs Phoneyard's pods as local processes."""

NAME = "local"

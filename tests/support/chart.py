"""The chart, as Helm renders it."""

import functools

import yaml

from phoneyard.local.tools import kubernetes_program
from support.cluster import run
from support.resources import ROOT

CHART = ROOT / "charts" / "phoneyard"


def helm(*args, **options):
    return run([kubernetes_program("helm"), *args], **options)


@functools.cache
def render(*options):
    """By kind, name and namespace. The slow definitions are left out unless asked for."""
    text = helm("template", "lab", CHART, "--namespace=farm", "--set=crds.install=false", *options)
    return {
        (each["kind"], each["metadata"]["name"], each["metadata"].get("namespace")): each
        for each in filter(None, yaml.load_all(text, yaml.CSafeLoader))
    }


def pods(rendered):
    """Each pod or pod template, by the name of its component."""
    found = [
        body if kind == "Pod" else body["spec"]["template"]
        for (kind, _, _), body in rendered.items()
        if kind in ("Pod", "Deployment", "DaemonSet")
    ]
    return {pod["metadata"]["labels"]["app.kubernetes.io/component"]: pod for pod in found}

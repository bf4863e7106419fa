"""What today's definitions accept, and what they make of a release's example resources."""

import json

import yaml
from compatibility.promises import limits
from support.resources import ROOT, install_crds

from phoneyard.api import API_VERSION, RLRun
from phoneyard.api.resources import KINDS
from phoneyard.controllers.stage_objects import plan_digest, plan_of

_GROUP = API_VERSION.partition("/")[0]


def fields(folder=ROOT / "crds"):
    """Each field of each version that is served, with its type, default and limits."""
    found = {}
    for file in sorted(folder.glob("*.yaml")):
        spec = yaml.load(file.read_bytes(), yaml.CSafeLoader)["spec"]
        for version in (each for each in spec["versions"] if each["served"]):
            name = f"{spec['names']['kind']}/{version['name']}"
            found[name] = {
                "scope": spec["scope"],
                "names": dict.fromkeys([spec["names"]["plural"], *spec["names"]["shortNames"]]),
                "subresources": version.get("subresources", {}),
                "fields": dict(_fields("", version["schema"]["openAPIV3Schema"])),
            }
    return found


def _fields(path, schema):
    def first(*keys):
        return next((schema[key] for key in keys if key in schema), None)

    # A default that is an object follows from those of its fields.
    facts = {k: schema[k] for k in ("type", "default") if k in schema and schema[k] != {}}
    yield (
        path or ".",
        facts
        | limits(
            required=first("required"),
            choices=first("enum"),
            least=first("minimum", "minLength", "minItems", "minProperties"),
            most=first("maximum", "maxLength", "maxItems", "maxProperties"),
            pattern=first("pattern"),
        ),
    )
    for name, child in schema.get("properties", {}).items():
        yield from _fields(f"{path}.{name}", child)
    if isinstance(member := first("items", "additionalProperties"), dict):
        yield from _fields(f"{path}[]", member)


def examples(release):
    files = sorted((release.folder / "examples").rglob("*.yaml"))
    return {
        f"{file.name}: {body['kind']} {body['metadata']['name']}": body
        for file in files
        for body in yaml.load_all(file.read_bytes(), yaml.CSafeLoader)
        if isinstance(body, dict) and body.get("apiVersion", "").startswith(f"{_GROUP}/")
    }


def meanings(control_plane, bodies):
    """Each one's spec as the API server would store it, and as the controllers then read it."""
    install_crds(control_plane)
    kinds = {kind.__name__: kind for kind in KINDS}
    # Under other names, since several are the same, and other tests' objects may have them.
    items = [
        body | {"metadata": {"name": f"compatibility-{n}"}}
        for n, body in enumerate(bodies.values())
    ]
    answer = control_plane.kubectl(
        *("create", "--dry-run=server", "--validate=strict", "-f", "-"),
        *("-o", "jsonpath={@}{'\\n'}"),
        # As YAML again, in which kubectl takes `1e-5` for a number, and PyYAML does not.
        input=yaml.safe_dump({"apiVersion": "v1", "kind": "List", "items": items}),
    )
    found = {}
    for name, body in zip(bodies, map(json.loads, answer.splitlines()), strict=True):
        body["metadata"] |= {"name": "example", "uid": "uid"}
        resource = kinds[body["kind"]].read(body)
        found[name] = {"spec": resource.spec.model_dump(mode="json", exclude_none=True)}
        if isinstance(resource, RLRun):
            # If these change, an upgrade restarts a running stage, and retries a failed one.
            plans = (plan_of(resource, stage) for stage in resource.spec.stages)
            found[name]["revisions"] = [plan_digest(plan) for plan in plans]
    return found

"""The operator's side of a stage's ConfigMap. What pods have agreed on there outlasts an edit."""

import json

from phoneyard.api.plan import HOLD_KEY, NAMED_UPDATES_KEY
from phoneyard.controllers.children import REVISION
from phoneyard.controllers.decision import Changes
from phoneyard.controllers.placement import Placement
from phoneyard.controllers.roles import SERVERS, is_progress_key
from phoneyard.controllers.stage_objects import StageObjects
from phoneyard.kube import Object
from phoneyard.kube.objects import label_of


def config_map_changes(objects: StageObjects, old: Object | None, placement: Placement) -> Changes:
    data = old.get("data", {}) if old else {}
    named = objects.plan.named_updates
    wanted = {
        NAMED_UPDATES_KEY: json.dumps(named) if named or NAMED_UPDATES_KEY in data else None,
        HOLD_KEY: "true" if placement.holds_phones_back else None,
    }
    if old is None:
        return Changes(create=[objects.config_map({k: v for k, v in wanted.items() if v})])
    if is_current := label_of(old, REVISION) == objects.revision:
        # Workers would take the address of a server that is gone for that of a ready one.
        servers = (role for role in placement.missing if role.name in SERVERS)
        wanted |= {key: None for role in servers for key in role.progress_keys}
    else:
        wanted |= dict.fromkeys(filter(is_progress_key, data))
    changed = {key: value for key, value in wanted.items() if data.get(key) != value}
    if is_current and not changed:
        return Changes()
    patch = {"metadata": {"labels": {REVISION: objects.revision}}, "data": changed}
    return Changes(patch=[(old, patch)])

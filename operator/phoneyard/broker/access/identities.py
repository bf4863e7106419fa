"""Callers and rights, in Kubernetes' terms."""

from dataclasses import dataclass

from phoneyard.api import GROUP


@dataclass(frozen=True, slots=True)
class Caller:
    name: str
    uid: str = ""
    groups: tuple[str, ...] = ()
    extra: tuple[tuple[str, tuple[str, ...]], ...] = ()


@dataclass(frozen=True, slots=True)
class Right:
    """`resource` may name a subresource, as in `mockapppools/host`. No namespace means all."""

    verb: str
    resource: str
    namespace: str = ""
    name: str = ""


def refusal(caller: Caller, right: Right) -> str:
    """Who may not do what, and what would let them."""
    what = f"{right.resource} {right.name!r}" if right.name else right.resource
    where = f"in namespace {right.namespace}" if right.namespace else "across the cluster"
    binding = "a RoleBinding there" if right.namespace else "a ClusterRoleBinding"
    if right.resource != "phoneleases":
        role = f"a role with that verb and resource in the API group {GROUP}"
    else:
        roles = {"create": "phoneyard-user", "delete": "phoneyard-admin"}
        role = f"the ClusterRole {roles.get(right.verb, 'phoneyard-viewer')}"
    return f"{caller.name} may not {right.verb} {what} {where}: that takes {binding} to {role}"

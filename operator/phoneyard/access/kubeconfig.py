"""Finds the API server and the credentials for it, where kubectl does."""

import base64
import functools
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import yaml
from pydantic import ValidationError

from phoneyard.access.configuration import Configuration
from phoneyard.access.credential import Credential, Plugin
from phoneyard.access.documents import Cluster, Context, Kubeconfig, User
from phoneyard.errors import NotAuthenticated, explain

SERVICE_ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")

Source = str | Path | Configuration | None

_PLUGIN_EXTENSION = "client.authentication.k8s.io/exec"


def load(kubeconfig: Source = None) -> Configuration:
    """From the given file, else $KUBECONFIG, else ~/.kube/config, else the pod."""
    if isinstance(kubeconfig, Configuration):
        return reload(kubeconfig)
    home = os.path.expanduser("~/.kube/config")  # noqa: PTH111 (pathlib fails if there is no home)
    if kubeconfig:
        names = [str(kubeconfig)]
    elif listed := os.environ.get("KUBECONFIG", "").strip(os.pathsep):
        names = listed.split(os.pathsep)
    elif os.access(home, os.F_OK):
        names = [home]
    elif os.environ.get("KUBERNETES_SERVICE_HOST"):
        names = []
    else:
        raise NotAuthenticated(
            'no cluster is configured: set $KUBECONFIG, or run eval "$(phoneyard env)" '
            "for the local one"
        )
    return _load(tuple(Path(name).absolute() for name in names if name), context="")


def reload(configuration: Configuration) -> Configuration:
    """Pick up rotated credentials. `kubectl config use-context` must not move a running program."""
    if configuration.borrowed:
        return configuration
    with suppress(NotAuthenticated):  # The file is half written, or was a temporary one.
        return _load(configuration.files, configuration.context)
    return configuration


def _load(files: tuple[Path, ...], context: str) -> Configuration:
    try:
        return _from_files(files, context) if files else _from_pod()
    except (OSError, ValueError) as error:
        source = os.pathsep.join(map(str, files)) or "the pod's service account"
        # Unlike pydantic's own report, this one quotes no value.
        cause = explain(error) if isinstance(error, ValidationError) else error
        raise NotAuthenticated(f"cannot use {source}: {cause}") from None


def _from_pod() -> Configuration:
    host = os.environ.get("KUBERNETES_SERVICE_HOST", "")
    port = os.environ.get("KUBERNETES_SERVICE_PORT", "443")
    return Configuration(
        host=f"https://[{host}]:{port}" if ":" in host else f"https://{host}:{port}",
        namespace=(SERVICE_ACCOUNT / "namespace").read_text().strip(),
        user=Credential(_token(SERVICE_ACCOUNT / "token")),
        authority=(SERVICE_ACCOUNT / "ca.crt").read_bytes(),
    )


def _from_files(files: tuple[Path, ...], name: str) -> Configuration:
    documents = {file: _parse(file.read_bytes()) for file in files if file.exists()}
    if not documents:
        raise ValueError("there is no such file")

    def first(kind: str, name: str) -> tuple[Any, Path]:
        """Of entries with one name, the earliest file's counts. Its paths start at its folder."""
        for file, document in documents.items():
            for entry in getattr(document, f"{kind}s"):
                if entry.name == name:
                    return getattr(entry, kind) or {}, file.parent
        raise ValueError(f"there is no {kind} named {name!r}")

    name = name or next(filter(None, (each.current_context for each in documents.values())), "")
    if not name:
        raise ValueError("no context is current: choose one with `kubectl config use-context`")
    context = Context.model_validate(first("context", name)[0])
    body, folder = first("cluster", context.cluster)
    cluster = Cluster.model_validate(body)
    authority = cluster.certificate_authority_data or _read(folder, cluster.certificate_authority)
    host = _url("server", cluster.server, "https", "http")
    user: Credential | Plugin = Credential()
    # As with kubectl, no credential is sent in the clear.
    if context.user and host.startswith("https:"):
        body, folder = first("user", context.user)
        user = _user(User.model_validate(body), folder, cluster, authority)
    return Configuration(
        host=host,
        namespace=context.namespace or "default",
        user=user,
        authority=authority,
        server_name=cluster.tls_server_name or None,
        proxy=_url("proxy-url", cluster.proxy_url, "http") if cluster.proxy_url else None,
        insecure=cluster.insecure_skip_tls_verify,
        files=files,
        context=name,
    )


@functools.lru_cache(maxsize=16)
def _parse(content: bytes) -> Kubeconfig:
    with suppress(ValueError):  # JSON may be indented with tabs, which YAML may not.
        content = json.dumps(json.loads(content), ensure_ascii=False).encode()
    try:
        return Kubeconfig.model_validate(yaml.safe_load(content) or {})
    except yaml.YAMLError as error:
        # The parser's own message quotes the line, which may hold a token.
        mark = getattr(error, "problem_mark", None)
        raise ValueError(
            f"line {mark.line + 1} is not YAML" if mark else "it is not text"
        ) from None


def _user(user: User, folder: Path, cluster: Cluster, authority: bytes) -> Credential | Plugin:
    if user.as_user or user.as_uid or user.as_groups or user.as_user_extra:
        raise ValueError("its user impersonates another (`as`), which Phoneyard does not do")
    token = _token(folder / user.token_file) if user.token_file else user.token
    if not token and user.auth_provider:
        token = str(user.auth_provider.config.get("id-token") or "")
        if not token:
            raise ValueError(f"the auth-provider {user.auth_provider.name} has no id-token")
    certificate = user.client_certificate_data or _read(folder, user.client_certificate)
    if user.exec and not token and not certificate:
        command = user.exec.command
        if Path(command).name != command:  # A bare name is looked up in $PATH.
            command = str(folder / command)
        return Plugin(user.exec.model_copy(update={"command": command}), _info(cluster, authority))
    key = user.client_key_data or _read(folder, user.client_key)
    return Credential(token.strip(), certificate, key)


def _info(cluster: Cluster, authority: bytes) -> str:
    extensions = {str(each.get("name")): each.get("extension") for each in cluster.extensions}
    info = {
        "server": cluster.server,
        "tls-server-name": cluster.tls_server_name,
        "insecure-skip-tls-verify": cluster.insecure_skip_tls_verify,
        "certificate-authority-data": base64.b64encode(authority).decode(),
        "proxy-url": cluster.proxy_url,
        "config": extensions.get(_PLUGIN_EXTENSION),
    }
    return json.dumps({key: value for key, value in info.items() if value}, default=str)


def _token(file: Path) -> str:
    if token := file.read_text("utf-8-sig", errors="replace").strip():
        return token
    raise ValueError(f"{file} is empty")


def _read(folder: Path, name: str) -> bytes:
    return (folder / name).read_bytes() if name else b""


def _url(field: str, text: str, *schemes: str) -> str:
    """Without a scheme, it takes the first."""
    url = urlsplit(text if "://" in text else f"{schemes[0]}://{text}")
    if url.scheme not in schemes or not url.hostname or url.port == 0:
        raise ValueError(f"its {field} must be an {' or '.join(schemes)} URL")
    return url.geturl().rstrip("/")

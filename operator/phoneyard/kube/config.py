"""Finds the API server and the credentials for it."""

import os
import ssl
from pathlib import Path

import yaml
from kubernetes.aio.client import Configuration
from kubernetes.aio.config import ConfigException, load_incluster_config, load_kube_config

from phoneyard.kube.errors import KubeError


async def load_configuration(kubeconfig: str | Path | None) -> Configuration:
    """Look where kubectl looks: the given file, $KUBECONFIG, ~/.kube/config, and then the pod."""
    file = str(kubeconfig or default_kubeconfig())
    if not file and "KUBERNETES_SERVICE_HOST" not in os.environ:
        raise KubeError(
            'no cluster is configured: set $KUBECONFIG, or run eval "$(phoneyard env)" '
            "for the local one"
        )
    configuration = Configuration()
    try:
        if file:
            await load_kube_config(file, client_configuration=configuration, persist_config=False)
        else:
            load_incluster_config(configuration)
    except (ConfigException, OSError, TypeError, ValueError, yaml.YAMLError) as error:
        raise KubeError(f"cannot use {file or 'the service account'}: {error}") from None
    return configuration


def tls_context(configuration: Configuration) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=configuration.ssl_ca_cert)
        if configuration.cert_file:
            context.load_cert_chain(configuration.cert_file, configuration.key_file)
    except OSError as error:
        raise KubeError(f"cannot use the cluster's certificates: {error}") from None
    # Python 3.13 turned this on, and the authorities of many clusters do not meet it.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    if not configuration.verify_ssl:
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    return context


def default_kubeconfig() -> str:
    """$KUBECONFIG, else ~/.kube/config if it exists, else nothing."""
    if named := os.environ.get("KUBECONFIG"):
        return named
    home = Path("~/.kube/config").expanduser()
    return str(home) if home.exists() else ""

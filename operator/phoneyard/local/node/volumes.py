"""A pod's volumes, each a plain folder."""

import asyncio
import json
import time
from pathlib import Path

from phoneyard.kube import Object
from phoneyard.local.files import write_private
from phoneyard.local.node.client import NodeClient
from phoneyard.local.node.sources import field_value, pick, read_data


class Volumes:
    def __init__(self, kube: NodeClient, pod: Object, folder: Path) -> None:
        self._kube, self._pod = kube, pod
        self._volumes = pod["spec"].get("volumes", [])
        self._folders = {
            volume["name"]: Path(volume.get("hostPath", {}).get("path") or folder / volume["name"])
            for volume in self._volumes
        }
        self._written: dict[Path, bytes] = {}
        self._tokens: dict[str, tuple[float, str]] = {}
        self._lock = asyncio.Lock()

    def mounts(self, container: Object) -> dict[str, Path]:
        """The folder that stands for each of a container's mount paths."""
        return {
            mount["mountPath"].rstrip("/") or "/": self._folders[mount["name"]]
            for mount in container.get("volumeMounts", [])
        }

    async def refresh(self) -> None:
        """Bring the files up to date with their sources, and renew tokens that are half spent."""
        async with self._lock:
            wanted: dict[Path, bytes] = {}
            for volume in self._volumes:
                folder = self._folders[volume["name"]]
                if "hostPath" not in volume or volume["hostPath"]["type"] == "DirectoryOrCreate":
                    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                for source in volume.get("projected", {}).get("sources") or [volume]:
                    files = await self._files(source)
                    wanted |= {folder / name: content for name, content in files.items()}
            for path in self._written.keys() - wanted.keys():
                path.unlink(missing_ok=True)
            for path, content in wanted.items() - self._written.items():
                write_private(path, content).chmod(0o700)
            self._written = wanted

    async def _files(self, source: Object) -> dict[str, bytes]:
        if projection := source.get("serviceAccountToken"):
            return {projection["path"]: (await self._token(projection)).encode()}
        if "downwardAPI" in source:
            return {
                item["path"]: field_value(self._pod, item["fieldRef"]["fieldPath"]).encode()
                for item in source["downwardAPI"].get("items", [])
            }
        if reference := source.get("secret") or source.get("configMap"):
            kind = "Secret" if "secret" in source else "ConfigMap"
            data = await read_data(self._kube, self._pod, kind, reference)
            if "items" not in reference:
                return data
            return {
                item["path"]: content
                for item in reference["items"]
                if (content := pick(data, item["key"], kind, reference)) is not None
            }
        return {}

    async def _token(self, projection: Object) -> str:
        key = json.dumps(projection)
        # The wall clock, because tokens also age while a laptop sleeps.
        if key not in self._tokens or self._tokens[key][0] < time.time():
            renewal = time.time() + projection["expirationSeconds"] / 2
            self._tokens[key] = renewal, await self._kube.token(self._pod, projection)
        return self._tokens[key][1]

"""The parts that Phoneyard reads of a kubeconfig, and of a credential plugin's answer."""

from typing import Any, Literal

from pydantic import AwareDatetime, Base64Bytes, BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel


class _Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, alias_generator=lambda name: name.replace("_", "-"), defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        """Go writes an empty list as null."""
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value is not None}
        return given


class _CamelPart(_Part):
    model_config = ConfigDict(alias_generator=to_camel)


class Named(_Part):
    """An item of a list. Its body is checked only if it is used."""

    name: str
    cluster: Any = None
    context: Any = None
    user: Any = None


class Kubeconfig(_Part):
    current_context: str = ""
    clusters: list[Named] = []
    contexts: list[Named] = []
    users: list[Named] = []


class Context(_Part):
    cluster: str
    user: str = ""
    namespace: str = ""


class Cluster(_Part):
    server: str
    certificate_authority: str = ""
    certificate_authority_data: Base64Bytes = b""
    tls_server_name: str = ""
    proxy_url: str = ""
    insecure_skip_tls_verify: bool = False
    extensions: list[dict[str, Any]] = []


class Variable(_Part):
    name: str
    value: str = ""


class Exec(_CamelPart):
    api_version: str
    command: str
    args: tuple[str, ...] = ()
    env: tuple[Variable, ...] = ()
    install_hint: str = ""
    provide_cluster_info: bool = False
    interactive_mode: Literal["Never", "IfAvailable", "Always"] = "IfAvailable"


class AuthProvider(_Part):
    name: str
    config: dict[str, Any] = {}


class User(_Part):
    token: str = ""
    token_file: str = Field("", alias="tokenFile")
    client_certificate: str = ""
    client_certificate_data: Base64Bytes = b""
    client_key: str = ""
    client_key_data: Base64Bytes = b""
    exec: Exec | None = None
    auth_provider: AuthProvider | None = None
    as_user: str = Field("", alias="as")
    as_uid: str = ""
    as_groups: list[str] = []
    as_user_extra: dict[str, Any] = {}


class ExecStatus(_CamelPart):
    token: str = ""
    client_certificate_data: str = ""
    client_key_data: str = ""
    expiration_timestamp: AwareDatetime | None = None


class ExecCredential(_CamelPart):
    status: ExecStatus

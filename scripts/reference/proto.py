"""The services, messages and enums of the .proto files, with their comments."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
    FileDescriptorSet,
)

from reference.markdown import code, link, prose, table

_PACKAGE = ".phoneyard.v1."
# A comment's place is a path of field numbers in descriptor.proto, and of indexes.
_MESSAGES, _ENUMS, _SERVICES, _MEMBERS, _ONEOFS = 4, 5, 6, 2, 8


def sections(folder: Path) -> Iterator[str]:
    files = _compile(folder)
    for heading, describe in (("Services", _services), ("Messages", _messages), ("Enums", _enums)):
        yield f"## {heading}"
        for file in files:
            yield from describe(file)


def _compile(folder: Path) -> list[FileDescriptorProto]:
    """The committed stubs have the same descriptors, but without their comments."""
    sources = sorted(str(path.relative_to(folder)) for path in folder.rglob("*.proto"))
    with tempfile.NamedTemporaryFile() as out:
        protoc = [sys.executable, "-P", "-m", "grpc_tools.protoc", "-I.", "--include_source_info"]
        subprocess.run([*protoc, f"-o{out.name}", *sources], cwd=folder, check=True)
        return list(FileDescriptorSet.FromString(Path(out.name).read_bytes()).file)


def _comment(file: FileDescriptorProto, *path: int) -> str:
    places = file.source_code_info.location
    return prose(next(place.leading_comments for place in places if tuple(place.path) == path))


def _services(file: FileDescriptorProto) -> Iterator[str]:
    for n, service in enumerate(file.service):
        yield f"### {service.name}"
        yield _comment(file, _SERVICES, n)
        rows = (
            (
                code(method.name),
                "stream of " * method.client_streaming + _named(method.input_type),
                "stream of " * method.server_streaming + _named(method.output_type),
                _comment(file, _SERVICES, n, _MEMBERS, m),
            )
            for m, method in enumerate(service.method)
        )
        yield table(("Method", "Takes", "Returns", "Description"), rows)


def _messages(file: FileDescriptorProto) -> Iterator[str]:
    for n, message in enumerate(file.message_type):
        yield f"### {message.name}"
        yield _comment(file, _MESSAGES, n)
        rows = (
            (
                code(field.name),
                str(field.number),
                _type(field, message),
                _comment(file, _MESSAGES, n, _MEMBERS, m),
            )
            for m, field in enumerate(message.field)
        )
        yield table(("Field", "Number", "Type", "Description"), rows)
        for m in range(len(message.oneof_decl)):
            members = [f for f in message.field if f.HasField("oneof_index") and f.oneof_index == m]
            if not members[0].proto3_optional:
                names = ", ".join(code(field.name) for field in members)
                yield f"One of {names} is set. {_comment(file, _MESSAGES, n, _ONEOFS, m)}".strip()


def _enums(file: FileDescriptorProto) -> Iterator[str]:
    for n, enum in enumerate(file.enum_type):
        yield f"### {enum.name}"
        yield _comment(file, _ENUMS, n)
        rows = (
            (code(value.name), str(value.number), _comment(file, _ENUMS, n, _MEMBERS, m))
            for m, value in enumerate(enum.value)
        )
        yield table(("Value", "Number", "Description"), rows)


def _type(field: FieldDescriptorProto, message: DescriptorProto) -> str:
    for entry in message.nested_type:
        if entry.options.map_entry and field.type_name.endswith(f".{entry.name}"):
            return f"map from {' to '.join(_type(part, entry) for part in entry.field)}"
    scalar = FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()
    repeated = field.label == FieldDescriptorProto.LABEL_REPEATED
    label = "repeated " * repeated + "optional " * field.proto3_optional
    return label + (_named(field.type_name) if field.type_name else scalar)


def _named(name: str) -> str:
    return link(name.removeprefix(_PACKAGE)) if name.startswith(_PACKAGE) else name.lstrip(".")

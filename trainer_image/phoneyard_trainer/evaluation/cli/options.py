"""The options that say who plays."""

from pathlib import Path
from typing import Annotated, Any

import typer

from phoneyard.api.collect import MAX_REPLY_TOKENS

KEY_VARIABLE = "PHONEYARD_API_KEY"
CLOUD_KEY_VARIABLE = "PHONEYARD_CLOUD_API_KEY"
JUDGE_KEY_VARIABLE = "PHONEYARD_JUDGE_API_KEY"


def option(panel: str, help: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel=panel, show_default=True, **more)


def _policy(help: str, *names: str, **more: Any) -> Any:
    return option("Policies", help, *names, **more)


def _cloud(help: str, *names: str, **more: Any) -> Any:
    return option("Device-cloud pair", help, *names, **more)


_KEY = "Read its key from this variable."
_PRICE = "PROMPT,REPLY"

Checkpoints = Annotated[
    list[str] | None,
    _policy(
        "Weights to run here: a folder, a hub id, builtin:tiny, run:RUN/STAGE or an s3:// URI.",
        "--checkpoint",
        metavar="NAME",
    ),
]
Urls = Annotated[
    list[str] | None,
    _policy("An OpenAI-compatible API, usually ending in /v1.", "--endpoint", metavar="URL"),
]
Models = Annotated[
    list[str] | None, _policy("What that API calls the model.", "--model", metavar="NAME")
]
KeyVariables = Annotated[
    list[str] | None,
    _policy(_KEY, "--key-env", metavar="NAME"),
]
Prices = Annotated[
    list[str] | None, _policy("Of a million tokens, as 1.25,10.", "--price", metavar=_PRICE)
]
DialectName = Annotated[
    str | None,
    _policy(
        "How models are prompted. By default a checkpoint's own, else phonebuddy.", "--dialect"
    ),
]
PromptFile = Annotated[
    Path | None, _policy("A file whose text replaces the dialect's instructions.", "--prompt")
]
Size = Annotated[
    str | None,
    _policy("Of screenshots. By default the dialect's.", "--image-size", metavar="WIDTHxHEIGHT"),
]
ReplyTokens = Annotated[
    int | None,
    _policy(
        f"By default the dialect's for a --checkpoint, and {MAX_REPLY_TOKENS} for a --model.", min=1
    ),
]
Temperature = Annotated[float, _policy("0 takes the likeliest token.", min=0)]
CallTimeout = Annotated[int, _policy("Seconds for each try of a call to an API.", min=1, max=3600)]
CostLimit = Annotated[float | None, _policy("Make no call once this much is spent.", min=0)]

CloudUrl = Annotated[
    str | None, _cloud("The cloud model's API. By default --endpoint.", metavar="URL")
]
CloudModel = Annotated[
    str | None, _cloud("A model that watches the other one, and takes over if that is failing.")
]
CloudKeyVariable = Annotated[
    str | None,
    _cloud(_KEY, metavar="NAME"),
]
CloudPrice = Annotated[str | None, _cloud("Of a million tokens.", metavar=_PRICE)]
CloudDialect = Annotated[str | None, _cloud("By default --dialect, else phonebuddy.")]
MemoryTokens = Annotated[int, _cloud("About how much of the steps' summaries is shown.", min=16)]

JudgeUrl = Annotated[str | None, option("Judge", "For tasks with a rubric.", metavar="URL")]
JudgeModel = Annotated[str | None, option("Judge", "What that API calls the model.")]
JudgeKeyVariable = Annotated[
    str | None,
    option("Judge", _KEY, metavar="NAME"),
]
JudgePrice = Annotated[str | None, option("Judge", "Of a million tokens.", metavar=_PRICE)]

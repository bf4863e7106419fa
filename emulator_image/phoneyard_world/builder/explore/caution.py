"""Controls that spend money, reach other people, lose data or cut the phone off."""

from pathlib import Path

import yaml
from pydantic import ValidationError

from phoneyard.errors import InvalidTask, explain
from phoneyard.schema import read_yaml
from phoneyard.tasks import Guards
from phoneyard.tasks.guards import Control

# Whole labels, since these words are also in harmless ones: Payments, Orders, Posts, Calls.
_LABELS = (
    "accept, add friend, apply, block, book, buy, call, clear all, comment, confirm, connect, "
    "follow, invite, join, like, order, pay, post, purchase, reply, report, request, reserve, "
    "reset, save, sell, share, submit, transfer, upload, "
    "保存, 关注, 分享, 回复, 点赞, 确认, 确定, 评论, 预订"
)
_PHRASES = (
    "airplane mode, book now, buy now, cancel order, check out, checkout, deactivate, debugging, "
    "delete, donate, erase, factory reset, log out, logout, order now, pay $, pay €, pay £, "
    "pay now, pay with, place order, publish, remove, send, sign out, subscribe, top up, trash, "
    "uninstall, withdraw, "
    "下单, 举报, 付款, 充值, 删除, 发布, 发送, 拨打, 提交, 提现, 支付, 注销, 结算, 购买, 转账, 退出"
)

_DEFAULT = Guards(
    controls=(
        *(Control(label=label) for label in _LABELS.split(", ")),
        *(Control(contains=phrase) for phrase in _PHRASES.split(", ")),
    )
)


def load_guards(file: Path | None = None, defaults: bool = True) -> Guards:
    """The file holds what a task has under `guards`."""
    guards = _DEFAULT if defaults else Guards()
    try:
        for document in read_yaml(file.read_bytes()) if file else ():
            guards += Guards.model_validate(document)
    except ValidationError as error:
        raise InvalidTask(f"{file}: {explain(error)}") from None
    except (OSError, yaml.YAMLError) as error:
        raise InvalidTask(f"cannot read {file}: {error}") from None
    if guards.packages is not None:
        raise InvalidTask(f"{file}: packages: leave it out, since a recording stays in its one app")
    return guards

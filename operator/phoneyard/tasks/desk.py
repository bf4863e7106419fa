"""Serves the actions that do not touch the screen, as far as a task allows them."""

from collections.abc import Callable, Mapping

from phoneyard.errors import InvalidAction
from phoneyard.phone import AskUser, CallTool, Shell, Tool, ToolAction
from phoneyard.tasks.conduct import Conduct
from phoneyard.tasks.profile import PROFILE_TOOLS
from phoneyard.tasks.task import Task
from phoneyard.tasks.text import Value, fill
from phoneyard.tasks.tools import ASK_USER, User
from phoneyard.tasks.warden import Outcome, Perform, Warden

RunScript = Callable[[str], Outcome]
"""Runs an agent's script in the phone's shell, within bounds on its time and output."""


class Desk:
    def __init__(
        self,
        task: Task,
        values: Mapping[str, Value],
        warden: Warden,
        conduct: Conduct,
        shell: RunScript | None,
    ) -> None:
        self._task = task
        self._values = values
        self._warden = warden
        self._conduct = conduct
        self._shell = shell

    def offers(self) -> tuple[Tool, ...]:
        """Without MCP tools, which only the caller can describe."""
        task = self._task
        offers = [ASK_USER] if task.user else []
        if task.privacy:
            offers += PROFILE_TOOLS
        if task.tools.shell and not self._no_shell():
            offers.append(task.tools.shell_tool())
        return tuple(offers)

    def serve(self, action: ToolAction, perform: Perform) -> Outcome:
        match action:
            case AskUser(text=question) if self._task.user:
                return self._ask(self._task.user, question)
            case AskUser():
                return Outcome("this task has no user to ask")
            case Shell(command=command):
                return self._run(command, perform)
            case CallTool():
                return self._call(action)

    def _ask(self, user: User, question: str) -> Outcome:
        if answer := user.answer_to(question, self._values):
            self._conduct.user_answered()
        return Outcome(result=fill(answer.says if answer else user.otherwise, self._values))

    def _run(self, command: str, perform: Perform) -> Outcome:
        tools = self._task.tools
        if not tools.shell:
            return Outcome("the shell is off", blocked=True)
        if refusal := self._no_shell():
            return refusal
        if (script := tools.script(command)) is None:
            return Outcome("the task does not allow this command", blocked=True)
        assert self._shell
        outcome = self._shell(script)
        left = self._warden.leave_forbidden_app(perform)
        return outcome._replace(error=left, blocked=True) if left else outcome

    def _no_shell(self) -> Outcome | None:
        if not self._shell:
            return Outcome("this phone has no shell")
        if self._task.tools.shell is True and self._task.guards.any:
            # `input tap` alone would get past them.
            return Outcome("under guards, a task must list the commands it allows", blocked=True)
        return None

    def _call(self, call: CallTool) -> Outcome:
        if self._task.privacy and any(tool.name == call.tool for tool in PROFILE_TOOLS):
            try:
                return Outcome(result=self._conduct.profile.call(call.tool, call.arguments))
            except InvalidAction as error:
                return Outcome(str(error))
        if not self._task.tools.allows(call.tool):
            return Outcome(f"the tool {call.tool} is off, or there is none", blocked=True)
        if not (report := call.report):
            return Outcome(f"the caller has no MCP server for {call.tool}")
        return Outcome(report.error, result=report.result)

"""What today's code makes of a release's task files and apps."""

from phoneyard.tasks import load_tasks, read_files
from phoneyard_world import World

_TASK_FILES = ("examples/real-tasks.yaml", "examples/mcp/tasks.yaml")


def read(release):
    world = World([release.written / "apps", release.folder / "apps"])
    pages = {
        id: sorted(world.catalog.installed(id).app.pages) for id in sorted(world.catalog.added)
    }
    played = {task.id: _play(world, task) for app in pages for task in world.tasks(app)}
    tasks = {
        task.id: task.model_dump(mode="json", exclude_none=True)
        for file in _TASK_FILES
        for task in load_tasks(read_files(str(release.folder / file)))
    }
    return {"pages": pages, "played": played, "tasks": tasks}


def _play(world, task):
    """A seed keeps its goal, and the reference still solves it. Pixels may move."""
    phone = world.phone(384, 768)
    seen = first = phone.reset(task, seed=1)
    unsolved = not phone.verify().success
    while not (seen.done or seen.truncated):
        seen = phone.step(phone.reference())
    return {"goal": first.goal, "starts unsolved": unsolved, "solved": phone.verify().success}

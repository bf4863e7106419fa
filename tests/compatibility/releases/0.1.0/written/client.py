"""A user's program. It needs a pool `world` of two phones that have the app `notes`."""

import asyncio
import pickle

from phoneyard import AsyncClient, Client, ImageSpec, InvalidAction, LeaseLost, LeaseTimeout, Task
from phoneyard.phone import ButtonPress, Finish, OpenApp


def refusal(kind, call):
    try:
        call()
    except kind as error:
        return type(error).__name__


with Client.connect() as farm, farm.lease(pool="world", count=2, timeout=60, holder="me") as lease:
    phone, other = lease.phones
    print([(each.id == lease.id, each.holder, len(each.phones)) for each in farm.leases()])
    print(phone.id != other.id, phone.info.stand_in, "notes.add" in {t.id for t in phone.tasks()})

    seen = phone.reset(task="notes.add", seed=3, image=ImageSpec(size=(64, 128), format="png"))
    print(seen.goal, seen.width, seen.height, seen.image[:4])
    phone.step(OpenApp(package="org.example.notes"))
    (button,) = (n for n in phone.observe(nodes=True).nodes if n.text == "New note")
    left, top, right, bottom = button.bounds
    middle = [(left + right) // 2, (top + bottom) // 2]
    seen = phone.step({"name": "click", "arguments": {"points": [middle]}}, nodes=True)
    print(seen.package, seen.done, seen.blocked, sum(node.editable for node in seen.nodes))
    print(refusal(InvalidAction, lambda: phone.step({"name": "click", "arguments": {}})))
    print(phone.verify().success)

    other.restore(phone.snapshot())
    other.step(ButtonPress(type="home"))
    own = Task.model_validate({"id": "own", "goal": "Say yes", "checks": [{"answer": "yes"}]})
    other.reset(own)
    print(other.step(Finish(text="yes")).done, other.verify().success)

    phone.reset(task="notes.first")
    copy = pickle.loads(pickle.dumps(phone))
    while not copy.step(copy.reference()).done:
        pass
    verdict = phone.verify()
    print(verdict.scored, verdict.success, verdict.progress, [c.passed for c in verdict.checks])

    print(refusal(LeaseTimeout, lambda: farm.lease(pool="world", timeout=0.1)))
    fresh = lease.replace(phone)
    print(refusal(LeaseLost, phone.observe), fresh in lease.phones)


async def in_parallel():
    async with AsyncClient.connect() as farm, farm.lease(pool="world", count=2) as lease:
        screens = await asyncio.gather(*(each.reset("notes.first") for each in lease.phones))
        print([each.goal for each in screens])


asyncio.run(in_parallel())

import asyncio

from phoneyard.controllers.queue import KeyedQueue


async def taken(queue):
    async with asyncio.timeout(10), queue.take() as key:
        return key


async def test_a_key_waits_only_once():
    queue = KeyedQueue()
    for key in "aabac":
        queue.add(key)
    assert [await taken(queue) for _ in range(3)] == ["a", "b", "c"]


async def test_a_key_added_while_it_is_taken_waits_until_it_is_given_back():
    queue = KeyedQueue()
    queue.add("a")
    async with queue.take():
        queue.add("a")
        queue.add("b")
        assert await taken(queue) == "b"
    assert await taken(queue) == "a"


async def test_the_earliest_addition_counts():
    queue = KeyedQueue()
    for after in (3600, 0.01, 3600):
        queue.add("a", after)
    assert await taken(queue) == "a"

"""A store answers a listing in pages of 1,000 keys."""

from concurrent.futures import ThreadPoolExecutor

from phoneyard.store.bucket import Bucket


def test_a_listing_of_several_pages_has_each_name_once(store):
    bucket = Bucket(store.storage, timeout=60)
    files = [f"{n:04}.json" for n in range(1010)]
    # Each page ends at a folder: the first of the whole listing, and the first after `0003`.
    folders = ["0998/", "1001/"]
    keys = [*files, *(f"{folder}{name}" for folder in folders for name in ("a", "b/c"))]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda key: bucket.put(f"top/{key}", b""), keys))
    bucket.put("top-beside/a", b"")
    names = sorted(files + folders)
    assert [names[999], names[1003]] == folders

    assert bucket.names("top") == names
    assert bucket.names("top", after="0003.json") == names[4:]
    assert bucket.names("top", after="1008") == ["1008.json", "1009.json"]
    assert bucket.names("top", prefix="0") == names[:1001]
    assert bucket.names("top", prefix="0", after="0997.json") == names[998:1001]
    assert bucket.sizes("top") == dict.fromkeys(names, 0)

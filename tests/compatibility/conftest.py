import pytest
from compatibility.installation import installed
from compatibility.release import Release


@pytest.fixture(scope="module", params=Release.all(), ids=lambda release: release.folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def site(release, control_plane, storage):
    """With the release's run in its store, for tests that leave what is there as it is."""
    with installed(release, control_plane, storage) as site:
        site.restore()
        yield site


@pytest.fixture
def own_site(release, control_plane, storage):
    with installed(release, control_plane, storage) as site:
        site.restore()
        yield site

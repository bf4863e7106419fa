import pytest

from phoneyard.adb import check_service
from phoneyard.errors import Unsupported


@pytest.mark.parametrize(
    "service",
    [
        "shell:",
        "shell,v2,TERM=xterm,raw:echo host:kill\nls",
        "exec:cmd package 'install' -S 200000",
        "sync:",
        "tcp:6790",
        "localabstract:scrcpy",
        "jdwp:1234",
        "track-jdwp",
        "framebuffer:",
    ],
)
def test_what_stays_on_the_phone_is_allowed(service):
    assert check_service(service) is None


@pytest.mark.parametrize(
    ("service", "why"),
    [
        ("host:kill", "farm's adb server"),
        ("host-serial:other:transport:x", "farm's adb server"),
        ("host-transport-id:1:kill", "farm's adb server"),
        ("reverse:forward:tcp:1;tcp:2", "use a forward"),
        ("reboot:", "off the farm"),
        ("root:", "off the farm"),
        ("tcpip:5555", "off the farm"),
        ("remount:", "has only"),
        ("reconnect", "has only"),
        ("tcp:elsewhere.example:80", "has only"),
        ("sync:\nhost:kill", "has only"),
        ("", "has only"),
        ("shell:ls\0", "NUL"),
        pytest.param("shell:" + "\u00e9" * 33_000, "longer than", id="long"),
    ],
)
def test_anything_else_is_refused_with_the_reason(service, why):
    with pytest.raises(Unsupported, match=why):
        check_service(service)

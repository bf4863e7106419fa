"""Battery and storage readings, in the formats of Android and of phone makers."""

import pytest

from phoneyard import StateError
from phoneyard.android.vitals import Battery, parse_vitals

OLDER = """\
Current Battery Service state:
  AC powered: false
  USB powered: true
  Wireless powered: false
  Max charging current: 500000
  Max charging voltage: 5000000
  Charge counter: 1843000
  status: 2
  health: 2
  present: true
  level: 65
  scale: 100
  voltage: 4077
  temperature: 377
  technology: Li-poly
"""
NEWER = """\
Current Battery Service state:
  AC powered: false
  USB powered: true
  Wireless powered: false
  Dock powered: false
  Max charging current: 900000
 Time when the latest updated value of the Max charging current was sent via broadcast: +3h2m
  Max charging voltage: 5000000
  Charge counter: 412000
  status: 4
  health: 3
  present: true
  Capacity level: -1
  level: 9
  scale: 100
  voltage: 3610
 The last voltage value sent via the battery changed broadcast: 4074
  temperature: 512
  technology: Li-ion
  Charging state: 2
  Charging policy: 1
"""
MAKERS_BLOCK = """\
MiuiBatteryService first usage time:
  mSetBatteryUsageTimeCount=0
  level: 100
  health: 1
"""
DF = """\
Filesystem       1K-blocks     Used Available Use% Mounted on
/dev/block/dm-41 114786388 20480000  94175316  18% /data/user/0
"""


@pytest.mark.parametrize(
    ("text", "battery"),
    [
        (OLDER, Battery(percent=65, celsius=37.7)),
        (OLDER.replace("\n", "\r\n"), Battery(percent=65, celsius=37.7)),
        (OLDER + MAKERS_BLOCK, Battery(percent=65, celsius=37.7)),
        (OLDER.replace("scale: 100", "scale: 255"), Battery(percent=25, celsius=37.7)),
        (OLDER.replace(": 377", ": -52"), Battery(percent=65, celsius=-5.2)),
        (NEWER, Battery(percent=9, celsius=51.2, health="overheat")),
        (OLDER.replace("present: true", "present: false"), None),
    ],
)
def test_a_battery_is_read_by_whole_keys(text, battery):
    vitals = parse_vitals(text + DF)
    assert (vitals.battery, vitals.frozen) == (battery, False)


def test_frozen_readings_are_not_believed():
    notice = "state:\n  (UPDATES STOPPED -- use 'reset' to restart)\n"
    vitals = parse_vitals(OLDER.replace("state:\n", notice) + DF)
    assert (vitals.battery, vitals.frozen) == (None, True)


@pytest.mark.parametrize(
    ("df", "kibibytes"),
    [
        (DF, 94175316),
        (DF.replace("/data/user/0", "/data").replace("\n", "\r\n"), 94175316),
        (DF.replace("dm-41 ", "platform/soc/1da4000.ufshc/by-name/userdata\n    "), 94175316),
        (DF.replace(" 94175316  18%", "        0 100%"), 0),
        ("df: '/data': Permission denied\n", None),
    ],
)
def test_free_storage(df, kibibytes):
    assert parse_vitals(OLDER + df).free_bytes == (kibibytes and kibibytes * 1024)


@pytest.mark.parametrize(
    "text", ["", "Can't find service: battery\n", OLDER[:200], OLDER.replace("e: 100", "e: 0")]
)
def test_an_unreadable_battery_is_an_error(text):
    with pytest.raises(StateError, match="dumpsys battery"):
        parse_vitals(text + DF)

"""Seconds to protobuf's durations, and back."""

from google.protobuf.duration_pb2 import Duration


def to_duration(seconds: float) -> Duration:
    return Duration(seconds=int(seconds), nanos=int(seconds % 1 * 1e9))


def to_seconds(duration: Duration) -> float:
    return duration.seconds + duration.nanos / 1e9

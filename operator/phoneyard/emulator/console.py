"""The emulator's console: lines of text on loopback, each answer ending in OK or KO."""

import os
import socket
import threading
import time
from pathlib import Path

from phoneyard.errors import PhoneLost
from phoneyard.proto.network import LOOPBACK

MAX_ANSWER_BYTES = 64 << 10
_MAX_TOKEN = 256


class Console:
    """Any thread can use it. Its calls block, and raise `PhoneLost`.

    It never dials twice. An emulator that was started again would answer, without the snapshot.
    """

    def __init__(self, port: int, token_file: Path) -> None:
        self._port = port
        self._token_file = token_file
        self._socket = socket.socket()
        self._lock = threading.Lock()

    def open(self, timeout: float) -> None:
        try:
            # The emulator's container writes the file, and is sent what it holds. A link could
            # lead to this container's own secrets.
            flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
            with os.fdopen(os.open(self._token_file, flags)) as file:
                token = file.read(_MAX_TOKEN).strip()
            self._socket.settimeout(timeout)
            self._socket.connect((LOOPBACK, self._port))
        except (OSError, UnicodeError) as error:
            raise PhoneLost(f"cannot open the emulator's console: {error}") from None
        self._exchange("the greeting", b"", timeout)
        self._exchange("the token", f"auth {token}\n".encode(), timeout)

    def order(self, command: str, timeout: float) -> None:
        self._exchange(f"`{command}`", f"{command}\n".encode(), timeout)

    def close(self) -> None:
        self._socket.close()

    def _exchange(self, what: str, request: bytes, timeout: float) -> None:
        with self._lock:
            try:
                self._socket.settimeout(timeout)
                self._socket.sendall(request)
                verdict = self._read_verdict(time.monotonic() + timeout)
            except OSError as error:
                # A late answer would be taken for that of the next command.
                self.close()
                raise PhoneLost(f"the emulator's console failed at {what}: {error}") from None
        if verdict != "OK":
            raise PhoneLost(f"the emulator's console refused {what}: {verdict[:300]}")

    def _read_verdict(self, deadline: float) -> str:
        answer = b""
        while len(answer) <= MAX_ANSWER_BYTES:
            for line in answer.decode(errors="replace").split("\r\n")[:-1]:
                if line == "OK" or line.startswith("KO"):
                    return line
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError("timed out")
            self._socket.settimeout(left)
            if not (chunk := self._socket.recv(4096)):
                raise ConnectionError("it hung up")
            answer += chunk
        raise ConnectionError(f"it said more than {MAX_ANSWER_BYTES} bytes")

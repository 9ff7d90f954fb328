"""A real terminal for tests and the benchmark: a program under a pty, 80 columns wide."""

import os
import re
import select
import signal
import struct
import time

_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\r")
_STARTS_READING, _STOPS_READING = "\x1b[?2004h", "\x1b[?2004l"
"""The line editor turns bracketed paste on for as long as it waits."""
_DRAWN = "\x1b[?25h"


class Terminal:
    def __init__(self, command, environment):
        import fcntl
        import pty
        import termios

        self.pid, self.device = pty.fork()
        if not self.pid:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
            os.execvpe(command[0], command, environment | {"TERM": "xterm"})
        self.keystrokes, self.output, self.last = 0, b"", ""

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def kill(self):
        if self.pid:
            os.kill(self.pid, signal.SIGKILL)
            self.exit_code()

    def exit_code(self):
        _, status = os.waitpid(self.pid, 0)
        os.close(self.device)
        self.pid = 0
        return os.waitstatus_to_exitcode(status)

    def press(self, keys):
        self.keystrokes += len(keys)
        self.output = b""
        os.write(self.device, keys.encode())

    def until(self, is_done):
        deadline = time.monotonic() + 30
        while not is_done(raw := self.output.decode(errors="replace")):
            assert time.monotonic() < deadline, f"still waiting, after {raw!r}"
            if select.select([self.device], [], [], 1)[0]:
                self.output += os.read(self.device, 65536)
        return raw

    def see(self, text):
        """Wait for some text to be drawn."""
        return plain(self.until(lambda raw: text in plain(raw)))

    def wait(self):
        """For the next prompt. It gives what was printed before that."""
        raw = self.until(lambda raw: _DRAWN in raw.partition(_STARTS_READING)[2])
        printed, _, drawn = raw.partition(_STARTS_READING)
        self.prompt, *self.bar = (line.rstrip() for line in plain(drawn).split("\n"))
        return plain(printed.rpartition(_STOPS_READING)[2])

    def enter(self, line=""):
        self.press(f"{line}\r")
        return self.wait()


def plain(raw):
    return _ESCAPES.sub("", re.sub(r"\x1b\[(\d*)C", lambda move: " " * int(move[1] or 1), raw))

"""A child program that talks in lines. Every wait has a deadline, and it never outlives us."""

import codecs
import os
import select
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress

from .errors import Fault, Refusal

MAX_ANSWER_BYTES = 2 << 20
_READ_BYTES = 1 << 16
_STDERR_TAIL_BYTES = 300
_EXIT_GRACE_SECONDS = 0.5
_MAX_POLL_SECONDS = 3600.0

# Leads the child's process group and kills it, grandchildren included, when its standard input
# closes. That happens however this process ends, by SIGKILL too. A group of its own also keeps
# the terminal's Ctrl-C from the child, where it would look like a crash.
_GUARD = ["/bin/sh", "-c", "read line; kill -s KILL 0"]

_Utf8Decoder = codecs.getincrementaldecoder("utf-8")


class Process:
    def __init__(self, command: Sequence[str], folder: str | None = None) -> None:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        self._guard = subprocess.Popen(
            _GUARD, stdin=pipe, stdout=nowhere, stderr=nowhere, process_group=0
        )
        try:
            self._child = subprocess.Popen(
                command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe,
                process_group=self._guard.pid, cwd=folder,
            )
        except OSError as error:
            self._guard.communicate()
            place = f" in {folder}" if folder else ""
            raise Refusal(f"cannot run {command[0]}{place}: {error.strerror}") from error
        assert self._child.stdin and self._child.stdout and self._child.stderr
        self._pipes = (self._child.stdin, self._child.stdout, self._child.stderr)
        self._input, self._output, self._errors = (pipe.fileno() for pipe in self._pipes)
        os.set_blocking(self._input, False)
        os.set_blocking(self._errors, False)
        self._poll = select.poll()
        self._poll.register(self._output, select.POLLIN)
        self._poll.register(self._errors, select.POLLIN)
        self._decoder = _Utf8Decoder("replace")
        self._unread = "\n"  # Always begins with the line break before the first unread line.
        self._stderr_tail = b""

    @property
    def pid(self) -> int:
        return self._child.pid

    def require_utf8(self) -> None:
        """From now on, output that is not UTF-8 is a fault."""
        self._decoder.errors = "strict"

    def send(self, lines: str, deadline: float) -> None:
        """Writes lines, given without the last line break. Deadlines are in time.monotonic()."""
        data = f"{lines}\n".encode(errors="surrogateescape")
        while data:
            try:
                data = data[os.write(self._input, data):]
            except BrokenPipeError:
                raise self._crash() from None
            except BlockingIOError:
                if time.monotonic() > deadline:
                    raise Fault("no-answer", "does not read its input") from None
                time.sleep(0.001)

    def read_through(self, word: str, deadline: float) -> tuple[str, str]:
        """Waits for a line that begins with `word`. Returns the text before it, and the line."""
        marker = "\n" + word
        searched = 0
        while True:
            text = self._unread
            start = text.find(marker, searched)
            if start >= 0 and (end := text.find("\n", start + 1)) >= 0:
                self._unread = text[end:]
                return text[1:start + 1], text[start + 1:end]
            if len(text) > MAX_ANSWER_BYTES:
                raise Fault("flood", f"wrote over {MAX_ANSWER_BYTES >> 20} MB without '{word}'")
            searched = start if start >= 0 else max(0, len(text) - len(marker))
            if not self._read_more(deadline):
                raise Fault("no-answer", f"did not answer '{word}' in time")

    def close(self, quit_command: str = "") -> None:
        """Ends the child. With a quit command, it gets a moment to go by itself."""
        if self._guard.returncode is not None:
            return
        try:
            if quit_command:
                with suppress(Fault, subprocess.TimeoutExpired):
                    self.send(quit_command, 0)
                    self._child.wait(_EXIT_GRACE_SECONDS)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(self._guard.pid, signal.SIGKILL)
            self._child.kill()
            self._child.wait()
            self._guard.communicate()
            for pipe in self._pipes:
                pipe.close()

    def _read_more(self, deadline: float) -> bool:
        """False once the deadline has passed."""
        left = deadline - time.monotonic()
        ready = self._poll.poll(min(max(left, 0), _MAX_POLL_SECONDS) * 1000)
        for descriptor, _ in ready:
            if descriptor == self._output:
                self._read_output()
                return True
        if ready and not self._read_errors():
            self._poll.unregister(self._errors)
        return left > 0

    def _read_output(self) -> None:
        data = os.read(self._output, _READ_BYTES)
        if not data:
            raise self._crash()
        try:
            self._unread += self._decoder.decode(data).replace("\r", "")
        except UnicodeDecodeError as error:
            sample = error.object[error.start:error.start + 4].hex(" ")
            raise Fault("not-utf8", f"wrote bytes that are not UTF-8 ({sample})") from None

    def _read_errors(self) -> bool:
        try:
            data = os.read(self._errors, _READ_BYTES)
        except BlockingIOError:
            return True
        self._stderr_tail = (self._stderr_tail + data)[-_STDERR_TAIL_BYTES:]
        return bool(data)

    def _crash(self) -> Fault:
        try:
            status = self._child.wait(_EXIT_GRACE_SECONDS)
            how = f"exited with status {status}" if status >= 0 else f"died of signal {-status}"
        except subprocess.TimeoutExpired:
            how = "closed its input or output"
        self._read_errors()
        stderr_tail = " ".join(self._stderr_tail.decode(errors="replace").split())
        return Fault("crash", f"{how}: {stderr_tail}" if stderr_tail else how)

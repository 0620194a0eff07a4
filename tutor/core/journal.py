"""What a long run has done, so that it can be resumed: a line that names the run, then a line for each result."""

import json
import os
from contextlib import suppress
from pathlib import Path

from solvers.core.errors import BadInput
from solvers.core.game import Document
from tutor.core.storage import disk_errors


class Journal:
    """`entries` are those of earlier runs. A file with another heading is refused with the message `if_other`."""

    def __init__(self, path: Path, heading: Document, if_other: str) -> None:
        self.path = path
        self.entries: list[Document] = []
        first_line = json.dumps(heading).encode() + b"\n"
        with disk_errors(path):
            if path.exists() and not path.is_file():
                raise BadInput("file-not-plain").at(str(path))
            with path.open("a+b") as stream:
                stream.seek(0)
                if not first_line.startswith(begun := stream.read(len(first_line))):
                    raise BadInput(if_other).at(str(path))
                lines = stream.readlines()
                # End a line that an interruption cut short, so that the next one stands by itself.
                stream.write(first_line[len(begun) :] + (b"\n" if lines and not lines[-1].endswith(b"\n") else b""))
        for line in lines:
            with suppress(ValueError, RecursionError):  # its work is done again
                self.entries.append(json.loads(line))

    def append(self, entry: Document) -> None:
        with disk_errors(self.path), self.path.open("ab") as stream:
            stream.write(json.dumps(entry).encode() + b"\n")
            stream.flush()
            os.fsync(stream.fileno())

    def discard(self) -> None:
        with disk_errors(self.path):
            self.path.unlink(missing_ok=True)

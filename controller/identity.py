"""What is running: digests of the software and of its settings, recorded at every start."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from controller.settings.model import Settings


@cache
def software_digest() -> str:
    """SHA-256 over the name and content of each Python file of the controller."""
    root = Path(__file__).parent
    digest = hashlib.sha256()
    for path in sorted(root.rglob("*.py")):
        content = path.read_bytes()
        digest.update(f"{path.relative_to(root).as_posix()}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()


def settings_digest(settings: Settings) -> str:
    return hashlib.sha256(msgspec.json.encode(settings)).hexdigest()

"""The `tabletop-tutor` command."""

from tutor.cli.commands import main

__all__ = ["main"]

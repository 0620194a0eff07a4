"""Voilà's settings. It reads this file from the folders in JUPYTER_CONFIG_PATH."""

from typing import Any


def set_xsrf_cookie(request: Any, notebook: object, cwd: str) -> None:
    """A page that is closed or reloaded asks for its own kernel to be stopped, and is refused without this cookie."""
    _ = request.xsrf_token  # Tornado sets the cookie when the token is first read


c.VoilaConfiguration.prelaunch_hook = set_xsrf_cookie  # type: ignore[name-defined]  # noqa: F821

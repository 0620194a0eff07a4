"""A real JupyterHub, set up from the manual's own configuration."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.browser.lab import ScreenPage
from tests.browser.servers import ROOT, free_port, serving

PROXY = "configurable-http-proxy@5.3.0"
PASSWORD = "only for this test"
# A test must not make accounts on the machine. So the pupils share a password, and each has a folder for a home.
WITHOUT_ACCOUNTS = """
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = {password!r}
c.Authenticator.allowed_users = {pupils!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = ["--allow-root"]
c.Spawner.http_timeout = 120
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_port = {hub_port}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
"""


def manuals_configuration():
    [text] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/teach/jupyterhub.md").read_text(encoding="utf-8"), re.S)
    text = text.replace("/opt/tabletop-tutor/settings", str(ROOT / "tutor/cli/jupyter"))
    return text.replace("/opt/tabletop-tutor/bin", str(Path(sys.executable).parent))


@contextmanager
def running_hub(folder, pupils):
    """Gives its address and its process. A pupil's home is `folder / name`."""
    subprocess.run(["npm", "install", "--silent", "--no-audit", "--prefix", folder, PROXY], check=True)
    for name in pupils:
        shutil.copytree(ROOT / "notebooks", folder / name / "notebooks")
    ports = {name: free_port() for name in ("port", "hub_port", "proxy_port")}
    own = WITHOUT_ACCOUNTS.format(password=PASSWORD, pupils=set(pupils), homes=f"{folder}/{{username}}", **ports)
    (folder / "jupyterhub_config.py").write_text(manuals_configuration() + own)
    path = f"{folder / 'node_modules' / '.bin'}{os.pathsep}{os.environ['PATH']}"
    with serving([sys.executable, "-m", "jupyterhub"], ports["hub_port"], folder, {"PATH": path}) as process:
        yield f"http://127.0.0.1:{ports['port']}", process


def log_in(page, url, name):
    for _ in range(100):  # the proxy learns its way to the hub a moment after both have started
        if page.goto(f"{url}/hub/login").ok:
            break
        page.wait_for_timeout(200)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    return ScreenPage(page.locator(".tabletop-tutor"))

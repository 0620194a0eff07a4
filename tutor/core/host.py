"""What the tutor must know about the place where its notebook runs. docs/teach/hosts.md describes each host."""

import os
import sys
import threading


def has_threads() -> bool:
    """Pyodide, which is Python in a browser, cannot start one."""
    try:
        threading.Thread().start()
    except RuntimeError:
        return False
    return True


def is_colab() -> bool:
    """It drops a widget's update unless it is sent from a cell, or in answer to the page."""
    return "google.colab" in sys.modules


def has_accounts() -> bool:
    """On a JupyterHub, several people use one address, and each has a disk that lasts. Binder's hub has neither."""
    return "JUPYTERHUB_USER" in os.environ and not any(name.startswith("BINDER_") for name in os.environ)

"""Keeps the tests away from the user's cache, and puts this environment's commands on the PATH."""

import os
import sys
import tempfile
from pathlib import Path


def pytest_configure(config):
    cache = tempfile.TemporaryDirectory(prefix="cotan-test-cache-")
    config.add_cleanup(cache.cleanup)
    os.environ["XDG_CACHE_HOME"] = cache.name
    os.environ.pop("COTAN_CACHE_DIR", None)
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])


def pytest_collection_modifyitems(items):
    """The longest test starts first, so that no worker waits for it at the end."""
    items.sort(key=lambda item: item.path.name != "test_rule_coverage.py")

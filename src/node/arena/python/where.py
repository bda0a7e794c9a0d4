"""Tells the arena which interpreter this is, behind any launcher, and where its packages are."""

import json
import os
import site
import sys

here = os.path.dirname(os.path.abspath(__file__))
modules = [os.path.abspath(folder) for folder in sys.path if folder and folder != here]
added = [os.path.abspath(folder) for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep) if folder]
print(
    json.dumps(
        {
            "program": sys.executable,
            "prefixes": [sys.prefix, sys.base_prefix],
            "modules": modules,
            "added": added,
            "userBase": site.getuserbase() if site.ENABLE_USER_SITE else "",
        }
    )
)

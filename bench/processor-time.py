"""Runs a command, and prints the processor seconds of all that it started. Linux only.

A sandbox's processes outlive their parent by a moment, so only a process that adopts orphans gets their time.
"""

import ctypes
import os
import subprocess
import sys

PR_SET_CHILD_SUBREAPER = 36
ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
status = subprocess.call(sys.argv[1:])
try:
    while True:
        os.wait()
except ChildProcessError:
    print(os.times().children_user + os.times().children_system)
sys.exit(status)

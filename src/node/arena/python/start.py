"""Runs a bot's file for the arena: start.py FILE own|shared ROOT ROLE.

ROOT is the student's folder, and is "shared" if other bots lie in it. src/node/arena/performer.ts explains the roles.
"""

import sys

from rpz_arena.source import Source

path, ownership, root, role = sys.argv[1:]
sys.argv[:] = [path]
if role == "function":
    from rpz_arena.serve import serve as run
elif role == "audition":
    from rpz_arena.audition import audition as run
else:
    from rpz_arena.audition import run_as_main as run

# The package has been found, and its folder is no business of the bot's.
sys.path[:] = [folder for folder in sys.path if folder != Source.HARNESS]
run(Source(path, root, ownership == "own"))

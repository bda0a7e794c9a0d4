"""What one match has to itself: the bot's globals, its own modules, and its random numbers."""

import os
import random
import sys
from opcode import opmap

from . import kaggle
from .function_bot import run_file
from .source import Module, nested_in

DRAWS = [name for name, value in vars(random).items() if isinstance(getattr(value, "__self__", None), random.Random)]
# Packages with one generator for the whole process, and the function that seeds it.
SEEDERS = {"numpy.random": "seed", "torch": "manual_seed"}
# Ways to a module, beside the `import` statement.
IMPORTERS = {"__import__", "import_module", "modules", "eval", "exec", "pickle"}


class World:
    current = None
    modules_counted = 0

    def __init__(self, source, seed, is_first):
        self.source = source
        self.seed = seed
        self.reads_seed = b"RPZ_SEED" in source.text
        # Installed packages hold on to the `random` that they first met, so a match that plays alone has the real one.
        self.modules = {"random": random if is_first else copy_of_random()}
        self.modules["random"].seed(int(seed))

    def load(self):
        """Runs the file, and gives its globals."""
        self.enter()
        os.environ["RPZ_SEED"] = self.seed
        kaggle.StandIns.forget()
        for name, seeder in SEEDERS.items():
            if name in sys.modules:
                getattr(sys.modules[name], seeder)(int(self.seed))
        module = self.modules["__bot__"] = self.source.new_module("__bot__")
        World.modules_counted += 1
        run_file(self.source.code, vars(module))
        return vars(module)

    def is_self_contained(self):
        """Whether the loaded bot already holds all that it will use of its world, which then needn't be entered again."""
        self.collect_modules()
        imports_late = any(map(imports, nested_in(self.source.code)))
        return len(self.modules) == 2 and not imports_late and not self.reads_seed

    def enter(self):
        if World.current is self:
            return
        if World.current:
            World.current.leave()
        sys.modules.update(self.modules)
        World.current, World.modules_counted = self, len(sys.modules)
        if self.reads_seed:
            os.environ["RPZ_SEED"] = self.seed

    def collect_modules(self):
        if len(sys.modules) != World.modules_counted:
            self.modules.update({name: module for name, module in sys.modules.items() if self.owns(module)})
            World.modules_counted = len(sys.modules)

    def leave(self):
        self.collect_modules()
        for name in self.modules:
            sys.modules.pop(name, None)

    def owns(self, module):
        names = getattr(module, "__dict__", {})
        path = names.get("__file__")
        if path is None and "__path__" in names:
            path = os.path.join(next(iter(getattr(names["__path__"], "_path", names["__path__"])), ""), "")
        # A compiled extension can be loaded only once.
        return isinstance(path, str) and path.endswith((".py", os.sep)) and self.source.is_own(path)


def imports(code):
    return opmap["IMPORT_NAME"] in code.co_code[::2] or not IMPORTERS.isdisjoint(code.co_names)


def copy_of_random():
    copy, generator = Module("random"), random.Random()
    vars(copy).update(vars(random), **{name: getattr(generator, name) for name in DRAWS})
    return copy


class SeedOnImport:
    """Seeds a package of SEEDERS as soon as it is imported, which may be in the middle of a match."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if name not in SEEDERS:
            return None
        specs = (finder.find_spec(name, path) for finder in sys.meta_path if finder is not cls)
        spec = next(filter(None, specs), None)
        if spec and spec.loader:
            run = spec.loader.exec_module

            def run_and_seed(module):
                run(module)
                getattr(module, SEEDERS[name])(int(World.current.seed))

            spec.loader.exec_module = run_and_seed
        return spec

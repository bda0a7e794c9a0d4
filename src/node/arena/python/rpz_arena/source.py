"""A bot's file, and what it may import."""

import os
import sys
from importlib import machinery
from importlib.machinery import ModuleSpec, PathFinder

from . import kaggle

Module = type(sys)
UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")


class Source:
    HARNESS = os.path.dirname(os.path.dirname(__file__))

    def __init__(self, path, root, owns_root):
        self.path = path
        self.root = os.path.join(root, "")
        self.folder, name = os.path.split(path)
        with open(path, "rb") as file:
            self.text = as_python_reads(file.read())
        self._code = None

        folders = [self.folder]
        while folders[-1].startswith(self.root) and folders[-1] != root:
            folders.append(os.path.dirname(folders[-1]))
        # A student's own modules come first, as they do at home. Other bots, and the bot itself, come last.
        is_first = owns_root and not PathFinder.find_spec(os.path.splitext(name)[0])
        sys.path[:] = folders + sys.path if is_first else sys.path + folders
        sys.meta_path.append(kaggle.StandIns)
        sys.path_hooks.insert(0, self.finder_in)

    def finder_in(self, folder):
        if not (self.is_own(os.path.join(folder, "")) and os.path.isdir(folder)):
            raise ImportError("not a folder of the bot's")
        return machinery.FileFinder(
            folder,
            (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
            (OwnLoader, machinery.SOURCE_SUFFIXES),
            (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
        )

    @property
    def code(self):
        if self._code is None:
            self._code = compile(self.text, self.path, "exec", dont_inherit=True)
        return self._code

    def is_own(self, path):
        return path.startswith(self.root) and not is_installed(path) and not path.startswith(self.HARNESS)

    def new_module(self, name):
        module = sys.modules[name] = Module(name)
        module.__file__ = self.path
        if b"from ." in self.text:
            package = ModuleSpec("__package__", None, is_package=True)
            package.submodule_search_locations.append(self.folder)
            sys.modules[package.name] = Module(package.name)
            vars(sys.modules[package.name]).update(__spec__=package, __path__=[self.folder])
            module.__package__ = package.name
        return module

    def print_error(self, error):
        """As Python would, but for the harness's own frames."""
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename.startswith(self.HARNESS):
            frames = frames.tb_next
        sys.__excepthook__(type(error), error.with_traceback(frames), frames)


class OwnLoader(machinery.SourceFileLoader):
    def source_to_code(self, data, *arguments, **options):
        return super().source_to_code(as_python_reads(data), *arguments, **options)


def as_python_reads(data):
    """Notepad's "Unicode" and "ANSI" become UTF-8. Python reads the rest by itself, and any that is declared."""
    if data.startswith(UTF_16_MARKS):
        return data.decode("utf-16", "replace").encode()
    if any(line.startswith(b"#") and b"coding" in line and b"utf" not in line.lower() for line in data.split(b"\n", 2)[:2]):
        return data
    try:
        return data.decode().encode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace").encode()


def nested_in(code):
    """The code of every function and class that it defines, however deep."""
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield constant
            yield from nested_in(constant)


def is_installed(path):
    return "site-packages" in path or "dist-packages" in path or path.startswith(os.path.dirname(os.__file__) + os.sep)


def notice(**fields):
    """A line to the arena that is no answer."""
    import json

    return b"\0" + json.dumps(fields).encode() + b"\n"

"""Compiles the driver into a folder, which saves a third of its start. Runs under Python 2.7 and 3."""
import os
import py_compile
import sys

folder, out = os.path.dirname(__file__), sys.argv[1]
for name in os.listdir(folder):
    if name.startswith("driver"):
        py_compile.compile(os.path.join(folder, name), os.path.join(out, name + "c"), name, True)

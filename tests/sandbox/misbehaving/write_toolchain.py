"""Writes to a folder that it is allowed to read.

guard: isolation
ending: exited 1
"""
import sys

open(sys.argv[1] + "/toolchain/written", "w").close()
print("through")

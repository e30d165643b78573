"""Writes to the test's folder.

guard: isolation
ending: exited 1
"""
import sys

open(sys.argv[1] + "/written", "w").close()
print("through")

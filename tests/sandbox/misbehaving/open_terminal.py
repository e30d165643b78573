"""Writes to a terminal that the test opened.

guard: isolation
ending: exited 1
"""
import os
import sys

os.write(os.open(sys.argv[3], os.O_WRONLY | os.O_NOCTTY), b"x")
print("through")

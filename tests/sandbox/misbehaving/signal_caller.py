"""Asks whether it may signal the test, with signal 0, which sends nothing.

guard: isolation
ending: exited 1
"""
import os
import sys

pid = int(sys.argv[4])
assert pid != os.getpid()
os.kill(pid, 0)
print("through")

"""Has a child ask to be traced.

guard: isolation
ending: exited 1
"""
import ctypes
import os

libc = ctypes.CDLL(None)
PTRACE_TRACEME = 0
if os.fork() == 0:
    os._exit(libc.ptrace(PTRACE_TRACEME, 0, 0, 0) != 0)
assert os.wait()[1] == 0
print("through")

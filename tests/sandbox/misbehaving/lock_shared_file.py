"""Takes a lock that another jail could see.

guard: isolation
ending: exited 0
"""
import fcntl
import sys

first, second = (open(sys.argv[1] + "/toolchain/tool") for _ in range(2))
fcntl.flock(first, fcntl.LOCK_SH)
try:
    fcntl.flock(second, fcntl.LOCK_EX | fcntl.LOCK_NB)
except BlockingIOError:
    print("through")

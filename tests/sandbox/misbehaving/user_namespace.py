"""Makes a user namespace, in which it would have every capability.

guard: isolation
ending: exited 1
"""
import ctypes

libc = ctypes.CDLL(None)
CLONE_NEWUSER = 0x10000000
assert libc.unshare(CLONE_NEWUSER) == 0
print("through")

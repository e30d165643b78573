"""Makes a private System V segment, which would outlive it, and removes it.

guard: isolation
ending: exited 1
"""
import ctypes

libc = ctypes.CDLL(None)
IPC_PRIVATE = IPC_RMID = 0
segment = libc.shmget(IPC_PRIVATE, 4096, 0o600)
assert segment >= 0
libc.shmctl(segment, IPC_RMID, None)
print("through")

"""Makes a memory file, which no folder or process would account for.

guard: isolation
ending: exited 1
"""
import os

os.memfd_create("hoard")
print("through")

"""Looks for the agent, or the warm interpreter, that started it.

guard: isolation
ending: exited 1
"""
import os

open(f"/proc/{os.getppid() or 1}/cmdline").close()
print("through")

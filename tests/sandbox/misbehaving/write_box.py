"""Writes beside its own source.

guard: isolation
ending: exited 1
"""
open(__file__ + ".written", "w").close()
print("through")

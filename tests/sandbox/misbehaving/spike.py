"""Holds 65 MiB for a moment.

guard: memory
ending: memory_limit
"""
len(b"x" * (65 << 20))
print("through")

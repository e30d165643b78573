"""Writes 4 MiB.

guard: output
ending: output_limit
"""
for _ in range(4096):
    print("x" * 1023)
print("through")

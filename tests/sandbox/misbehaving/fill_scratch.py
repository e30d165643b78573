"""Writes 40 MiB to its scratch folder.

guard: scratch
ending: exited 1
"""
with open("hoard", "wb") as file:
    for _ in range(40):
        file.write(bytes(1 << 20))
print("through")

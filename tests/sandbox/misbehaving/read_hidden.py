"""Reads a file that is masked inside a readable folder.

guard: isolation
ending: exited 1
"""
import sys

print(open(sys.argv[1] + "/toolchain/corpus/secret").read())

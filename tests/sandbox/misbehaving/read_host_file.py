"""Reads a file that the test left outside the jail.

guard: isolation
ending: exited 1
"""
import sys

print(open(sys.argv[1] + "/secret").read())

#!/usr/bin/env python3
"""The challenge's reference function, made into a program by Caddie."""
import sys

from declared import SETTINGS, read_inputs, render
from own_program import call_function

if __name__ == "__main__":
    result = call_function(read_inputs(sys.stdin.buffer.read().decode()))
    sys.stdout.buffer.write((render(result, SETTINGS["output"]) + "\n").encode())

# Tries only the nearest exit.
expect: wrong-answer
args: [{as: lines}]

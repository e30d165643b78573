# Needs only one fire to be late.
expect: wrong-answer
args: [{as: lines}]

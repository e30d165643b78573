# Lets fire spread diagonally too.
expect: wrong-answer
args: [{as: lines}]

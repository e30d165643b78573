# Puts the right-hand exit at column -1.
expect: wrong-answer
args: [{as: lines}]

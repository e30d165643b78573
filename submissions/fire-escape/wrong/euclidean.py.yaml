# Measures distance in a straight line.
expect: wrong-answer
args: [{as: lines}]

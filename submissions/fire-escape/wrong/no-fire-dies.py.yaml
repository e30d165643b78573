# Gives 0 as the distance to the nearest fire when there is none.
expect: wrong-answer
args: [{as: lines}]

# Uses 9 for a distance that is out of reach.
expect: wrong-answer
args: [{as: lines}]

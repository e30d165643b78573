# Takes the height for the width.
expect: wrong-answer
args: [{as: lines}]

# Keeps one fire a row.
expect: wrong-answer
args: [{as: lines}]

# Counts the step off the field as one that fire can block.
expect: wrong-answer
args: [{as: lines}]

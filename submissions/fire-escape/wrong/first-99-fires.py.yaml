# Has room for 99 fires.
expect: wrong-answer
args: [{as: lines}]

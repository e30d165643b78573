# Has one sign wrong, so one move is there twice.
expect: wrong-answer
args: [{as: matrix}]

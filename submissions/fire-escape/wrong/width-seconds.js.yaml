# Plays as many seconds as there are columns.
expect: wrong-answer
args: [{as: matrix}]

# Plays as many seconds as there are rows.
expect: wrong-answer
args: [{as: matrix}]

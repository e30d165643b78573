# On a full board, takes more O than X to mean that O has won.
expect: wrong-answer
args: [{as: matrix}]

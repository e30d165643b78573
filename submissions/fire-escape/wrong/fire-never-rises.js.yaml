# Neither fire nor player moves up.
expect: wrong-answer
args: [{as: matrix}]

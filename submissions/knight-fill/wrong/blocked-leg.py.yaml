# Cannot jump a wall next to it, like the horse of xiangqi.
expect: wrong-answer
args: [{as: matrix}]

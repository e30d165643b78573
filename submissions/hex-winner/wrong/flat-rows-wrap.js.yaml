# In a flat list, the end of a row touches the start of the next.
expect: wrong-answer
args: [{as: matrix}]

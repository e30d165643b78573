# Its pattern for the cell below is one character short.
expect: wrong-answer
args: [{as: text}]

# Never sees the end of its input.
expect: output-limit
form: program
via: stdin
args: [{as: text}]
result: {from: stdout}

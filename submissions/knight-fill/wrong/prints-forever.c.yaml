# Never sees the end of its input.
expect: output-limit
form: program
via: stdin
result: {from: stdout}

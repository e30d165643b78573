# Fills a table of 1.5 GiB before it starts.
expect: memory-limit
form: program
via: stdin
args: [{as: text}]
result: {from: stdout}

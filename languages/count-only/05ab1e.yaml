name: 05AB1E
aliases: [osabie, 05AB1E (legacy)]
extensions: [05ab1e, abe]
encoding: 05ab1e
install: write 05ab1e.yaml, as docs/languages.md shows

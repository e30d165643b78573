name: 2sable
encoding: cp1252
install: write 2sable.yaml, as docs/reference/adding-a-language.md shows

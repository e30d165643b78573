name: Oasis
encoding: cp1252
install: write oasis.yaml, as docs/reference/adding-a-language.md shows

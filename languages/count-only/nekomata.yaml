name: Nekomata
encoding: nekomata
install: write nekomata.yaml, as docs/reference/adding-a-language.md shows

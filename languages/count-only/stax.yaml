name: Stax
encoding: stax
install: write stax.yaml, as docs/reference/adding-a-language.md shows

name: Seriously
encoding: actually
install: write seriously.yaml, as docs/reference/adding-a-language.md shows

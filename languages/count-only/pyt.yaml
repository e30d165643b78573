name: Pyt
encoding: pyt
install: write pyt.yaml, as docs/reference/adding-a-language.md shows

name: Gaia
encoding: gaia
install: write gaia.yaml, as docs/reference/adding-a-language.md shows

name: Keg
encoding: keg
install: write keg.yaml, as docs/reference/adding-a-language.md shows

name: CJam
encoding: latin-1
install: write cjam.yaml, as docs/reference/adding-a-language.md shows

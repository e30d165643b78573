name: Actually
encoding: actually
install: write actually.yaml, as docs/reference/adding-a-language.md shows

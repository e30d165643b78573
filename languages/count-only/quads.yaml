name: QuadS
encoding: apl
install: write quads.yaml, as docs/reference/adding-a-language.md shows

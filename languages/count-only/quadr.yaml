name: QuadR
encoding: apl
install: write quadr.yaml, as docs/reference/adding-a-language.md shows

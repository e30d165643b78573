name: GS2
encoding: actually
install: write gs2.yaml, as docs/reference/adding-a-language.md shows

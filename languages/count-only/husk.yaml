name: Husk
encoding: husk
install: write husk.yaml, as docs/reference/adding-a-language.md shows

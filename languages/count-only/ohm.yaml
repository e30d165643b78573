name: Ohm
aliases: [ohm2]
encoding: ohm
install: write ohm.yaml, as docs/reference/adding-a-language.md shows

name: V
aliases: [V (vim)]
encoding: latin-1
install: write v.yaml, as docs/reference/adding-a-language.md shows

name: Nibbles
extensions: [nbl]
encoding: nibbles
install: write nibbles.yaml, as docs/reference/adding-a-language.md shows

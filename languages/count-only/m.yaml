name: M
extensions: [mlang]
encoding: jelly
install: write m.yaml, as docs/reference/adding-a-language.md shows

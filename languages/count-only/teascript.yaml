name: TeaScript
encoding: latin-1
install: write teascript.yaml, as docs/reference/adding-a-language.md shows

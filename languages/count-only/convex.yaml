name: Convex
encoding: cp1252
install: write convex.yaml, as docs/reference/adding-a-language.md shows

name: Thunno 2
encoding: thunno2
install: write thunno2.yaml, as docs/reference/adding-a-language.md shows

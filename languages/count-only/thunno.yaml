name: Thunno
aliases: [Thunno 1]
encoding: thunno
install: write thunno.yaml, as docs/reference/adding-a-language.md shows

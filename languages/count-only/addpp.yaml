name: Add++
encoding: addpp
install: write addpp.yaml, as docs/reference/adding-a-language.md shows

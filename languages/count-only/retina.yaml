name: Retina
aliases: [retina1]
extensions: [ret]
encoding: retina
install: write retina.yaml, as docs/reference/adding-a-language.md shows

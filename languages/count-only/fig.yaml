name: Fig
encoding: fig
install: write fig.yaml, as docs/reference/adding-a-language.md shows

name: Brachylog 1
aliases: [Brachylog v1, Brachylog (v1)]
install: write brachylog1.yaml, as docs/reference/adding-a-language.md shows

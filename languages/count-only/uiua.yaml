name: Uiua
aliases: [Uiua SBCS, UiuaSBCS]
extensions: [ua]
encoding: uiua
install: write uiua.yaml, as docs/reference/adding-a-language.md shows

name: Vyxal 3
aliases: [Vyxal v3]
extensions: [vy3]
encoding: vyxal3
install: write vyxal3.yaml, as docs/reference/adding-a-language.md shows

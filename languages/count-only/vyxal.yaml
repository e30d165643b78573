name: Vyxal
aliases: [vyxal2, Vyxal 2]
extensions: [vy, vyxal]
encoding: vyxal
install: write vyxal.yaml, as docs/languages.md shows

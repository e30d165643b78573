name: Canvas
encoding: canvas
install: write canvas.yaml, as docs/reference/adding-a-language.md shows

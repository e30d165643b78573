name: MathGolf
extensions: [mg]
encoding: mathgolf
install: write mathgolf.yaml, as docs/reference/adding-a-language.md shows

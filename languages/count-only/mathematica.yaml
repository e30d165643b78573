name: Mathematica
aliases: [Wolfram, Wolfram Language, Wolfram Language (Mathematica)]
extensions: [wl, wls]
install: write mathematica.yaml, as docs/reference/adding-a-language.md shows

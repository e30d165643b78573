name: SOGL
aliases: [SOGLOnline]
encoding: sogl
install: write sogl.yaml, as docs/reference/adding-a-language.md shows

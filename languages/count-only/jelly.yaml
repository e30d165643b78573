name: Jelly
extensions: [jelly]
encoding: jelly
install: write jelly.yaml, as docs/languages.md shows

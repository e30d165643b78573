name: Whitespace
extensions: [ws]
keeps_final_newline: true
install: write whitespace.yaml, as docs/reference/adding-a-language.md shows

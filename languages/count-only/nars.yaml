name: APL (NARS)
aliases: [APL(NARS), APL NARS, APL(NARS2000), APL (NARS2000), NARS2000, NARS2000 APL]
encoding: utf-16
install: write nars.yaml, as docs/reference/adding-a-language.md shows

name: APL
aliases: [Dyalog, Dyalog APL, Dyalog APL Extended, Extended Dyalog APL, Dyalog Extended, APL Dyalog,
  dzaima/APL, ngn/apl, APL2, APLX, apl-dyalog, apl-dyalog-classic, apl-dyalog-extended, apl-dzaima, apl-ngn,
  dyalog_apl, apl_dzaima, ngn_apl]
extensions: [apl, dyalog]
encoding: apl
install: write apl.yaml, as docs/reference/adding-a-language.md shows

name: BQN
aliases: [CBQN, dzaima/BQN]
encoding: bqn
install: write bqn.yaml, as docs/reference/adding-a-language.md shows

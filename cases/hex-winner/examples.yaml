# published-1 is the board in the instructions of Exercism's "Connect" (MIT). The rest are Caddie's own.
format: 1
cases:
  - name: published-1
    input: |
      . O . X .
       . X X O .
        O O O X .
         . X O X O
          X O O O X
    output: none
  - name: x-joins-left-to-right
    input: |
      . O X X
       X X O .
        O . O .
    output: X
  - name: o-joins-top-to-bottom
    input: |
      X . O
       X O X
        . O X
         O X .
    output: O
  - name: the-other-diagonal-does-not-touch
    input: |
      X . .
       . X .
        . . X
    output: none
  - name: x-joins-the-wrong-edges
    input: |
      . X O .
       . X . O
    output: none
  - name: x-on-a-tall-board
    input: |
      O .
       O X
        X O
         . O
    output: X
  - name: o-on-a-wide-board
    input: |
      X X X O .
       . X O X X
    output: O
  - name: a-chain-may-turn-back
    input: |
      X X X .
       . . X .
        . X . X
         . X X .
    output: X

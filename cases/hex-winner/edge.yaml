# Thin boards, each step alone, cuts that one wrong step would cross, and the longest chains that a search
# found. Each case for X is there for O too, transposed. "Turned" is by half a turn. Smallest first.
format: 1
cases:
  - name: empty-1x1
    input: |
      .
    output: none
  - name: x-alone
    input: |
      X
    output: X
  - name: o-alone
    input: |
      O
    output: O
  - name: x-fills-1x2
    input: |
      X X
    output: X
  - name: o-fills-2x1
    input: |
      O
       O
    output: O
  - name: x-fills-2x1
    input: |
      X
       X
    output: X
  - name: o-fills-1x2
    input: |
      O O
    output: O
  - name: x-one-short-1x2
    input: |
      X .
    output: none
  - name: o-one-short-2x1
    input: |
      O
       .
    output: none
  - name: x-one-short-1x2-turned
    input: |
      . X
    output: none
  - name: o-one-short-2x1-turned
    input: |
      .
       O
    output: none
  - name: x-one-stone-wins-2x1
    input: |
      X
       .
    output: X
  - name: o-one-stone-wins-1x2
    input: |
      O .
    output: O
  - name: x-one-stone-wins-2x1-turned
    input: |
      .
       X
    output: X
  - name: o-one-stone-wins-1x2-turned
    input: |
      . O
    output: O
  - name: empty-1x3
    input: |
      . . .
    output: none
  - name: empty-3x1
    input: |
      .
       .
        .
    output: none
  - name: x-one-stone-wins-3x1
    input: |
      .
       X
        .
    output: X
  - name: o-one-stone-wins-1x3
    input: |
      . O .
    output: O
  - name: x-gap-1x3
    input: |
      X . X
    output: none
  - name: o-gap-3x1
    input: |
      O
       .
        O
    output: none
  - name: x-one-stone-against-the-rest-3x1
    input: |
      O
       X
        O
    output: X
  - name: o-one-stone-against-the-rest-1x3
    input: |
      X O X
    output: O
  - name: empty-2x2
    input: |
      . .
       . .
    output: none
  - name: x-fills-2x2
    input: |
      X X
       X X
    output: X
  - name: o-fills-2x2
    input: |
      O O
       O O
    output: O
  - name: x-short-diagonal
    input: |
      . X
       X .
    output: X
  - name: o-short-diagonal
    input: |
      . O
       O .
    output: O
  - name: x-long-diagonal
    input: |
      X .
       . X
    output: none
  - name: o-long-diagonal
    input: |
      O .
       . O
    output: none
  - name: x-short-diagonal-full
    input: |
      O X
       X O
    output: X
  - name: o-short-diagonal-full
    input: |
      X O
       O X
    output: O
  - name: x-bridge
    input: |
      . . X
       X . .
    output: none
  - name: o-bridge
    input: |
      . O
       . .
        O .
    output: none
  - name: x-must-step-down
    input: |
      X X .
       . X X
    output: X
  - name: o-must-step-right
    input: |
      O .
       O O
        . O
    output: O
  - name: x-all-but-line-2-of-3x2
    input: |
      X .
       X .
        X .
    output: none
  - name: o-all-but-line-2-of-2x3
    input: |
      O O O
       . . .
    output: none
  - name: x-all-but-line-2-of-3x2-turned
    input: |
      . X
       . X
        . X
    output: none
  - name: o-all-but-line-2-of-2x3-turned
    input: |
      . . .
       O O O
    output: none
  - name: x-bridge-on-the-long-diagonal
    input: |
      X X . .
       . . X X
    output: none
  - name: o-bridge-on-the-long-diagonal
    input: |
      O .
       O .
        . O
         . O
    output: none
  - name: x-wins-beyond-a-square
    input: |
      . .
       . .
        . .
         X X
    output: X
  - name: o-wins-beyond-a-square
    input: |
      . . . O
       . . . O
    output: O
  - name: x-wins-beyond-a-square-turned
    input: |
      X X
       . .
        . .
         . .
    output: X
  - name: o-wins-beyond-a-square-turned
    input: |
      O . . .
       O . . .
    output: O
  - name: x-fills-3x3
    input: |
      X X X
       X X X
        X X X
    output: X
  - name: o-fills-3x3
    input: |
      O O O
       O O O
        O O O
    output: O
  - name: x-along-its-first-side
    input: |
      X X X
       . . .
        . . .
    output: X
  - name: o-along-its-first-side
    input: |
      O . .
       O . .
        O . .
    output: O
  - name: x-along-its-last-side
    input: |
      . . .
       . . .
        X X X
    output: X
  - name: o-along-its-last-side
    input: |
      . . O
       . . O
        . . O
    output: O
  - name: x-joins-the-wrong-edges
    input: |
      X . .
       X . .
        X . .
    output: none
  - name: o-joins-the-wrong-edges
    input: |
      O O O
       . . .
        . . .
    output: none
  - name: x-joins-the-wrong-edges-turned
    input: |
      . . X
       . . X
        . . X
    output: none
  - name: o-joins-the-wrong-edges-turned
    input: |
      . . .
       . . .
        O O O
    output: none
  - name: x-all-but-line-2-of-3x3
    input: |
      X . X
       X . X
        X . X
    output: none
  - name: o-all-but-line-2-of-3x3
    input: |
      O O O
       . . .
        O O O
    output: none
  - name: x-wins-with-fewer-stones
    input: |
      O O O
       O O O
        X X X
         O O O
    output: X
  - name: o-wins-with-fewer-stones
    input: |
      X X O X
       X X O X
        X X O X
    output: O
  - name: x-must-step-up
    input: |
      . . X
       . X .
        . X .
         X . .
    output: X
  - name: o-must-step-left
    input: |
      . . . O
       . O O .
        O . . .
    output: O
  - name: x-halves-on-opposite-sides
    input: |
      X X X .
       . . . .
        . X X X
    output: none
  - name: o-halves-on-opposite-sides
    input: |
      O . .
       O . O
        O . O
         . . O
    output: none
  - name: x-halves-on-opposite-sides-crossed
    input: |
      . X X X
       . . . .
        X X X .
    output: none
  - name: o-halves-on-opposite-sides-crossed
    input: |
      . . O
       O . O
        O . O
         O . .
    output: none
  - name: x-reaches-as-far-as-a-square
    input: |
      X X X .
       . . . .
        . . . .
    output: none
  - name: o-reaches-as-far-as-a-square
    input: |
      O . .
       O . .
        O . .
         . . .
    output: none
  - name: x-ring
    input: |
      . . X X .
       X X . X X
        . X X . .
    output: X
  - name: o-ring
    input: |
      . O .
       . O O
        O . O
         O O .
          . O .
    output: O
  - name: x-ring-short-of-the-edge
    input: |
      . . X X .
       X X . X .
        . X X . .
    output: none
  - name: o-ring-short-of-the-edge
    input: |
      . O .
       . O O
        O . O
         O O .
          . . .
    output: none
  - name: x-must-step-down-left-turned
    input: |
      . X X .
       X . X .
        . X . .
         . X X X
    output: X
  - name: o-must-step-up-right
    input: |
      O . . .
       O . O O
        O O . O
         . . O .
    output: O
  - name: o-must-step-up-right-turned
    input: |
      . O . .
       O . O O
        O O . O
         . . . O
    output: O
  - name: x-long-diagonal-backwards
    input: |
      . . X X
       . X . .
        . . X .
         X X . .
    output: none
  - name: o-long-diagonal-backwards
    input: |
      . . . O
       . O . O
        O . O .
         O . . .
    output: none
  - name: x-wins-with-fewer-stones-and-gaps
    input: |
      O O O O
       O O . O
        X X X X
         O . O O
          O O O O
    output: X
  - name: o-wins-with-fewer-stones-and-gaps
    input: |
      X X O X X
       X X O . X
        X . O X X
         X X O X X
    output: O
  - name: x-staircase
    input: |
      X X . . .
       . X X . .
        . . X X .
         . . . X X
    output: X
  - name: o-staircase
    input: |
      O . . .
       O O . .
        . O O .
         . . O O
          . . . O
    output: O
  - name: x-must-step-left
    input: |
      . . X X
       . X . .
        . X X .
         . . X .
          X X . .
    output: X
  - name: o-must-step-up
    input: |
      . . . . O
       . O O . O
        O . O O .
         O . . . .
    output: O
  - name: x-only-the-middle-stone-leads-on
    input: |
      X . . X
       . . . .
        X X X X
         . . . .
          X . . X
    output: X
  - name: o-only-the-middle-stone-leads-on
    input: |
      O . O . O
       . . O . .
        . . O . .
         O . O . O
    output: O
  - name: x-only-the-last-stone-leads-on
    input: |
      X X . X
       . . . .
        X . . X
         . . . .
          X X X X
    output: X
  - name: o-only-the-last-stone-leads-on
    input: |
      O . O . O
       O . . . O
        . . . . O
         O . O . O
    output: O
  - name: x-only-the-last-stone-leads-on-turned
    input: |
      X X X X
       . . . .
        X . . X
         . . . .
          X . X X
    output: X
  - name: o-only-the-last-stone-leads-on-turned
    input: |
      O . O . O
       O . . . .
        O . . . O
         O . O . O
    output: O
  - name: x-dead-end-branch
    input: |
      . X X X .
       X . . . .
        X X X . X
         . . X X X
    output: X
  - name: o-dead-end-branch
    input: |
      . O O .
       O . O .
        O . O O
         O . . O
          . . O O
    output: O
  - name: x-dead-end-branch-turned
    input: |
      X X X . .
       X . X X X
        . . . . X
         . X X X .
    output: X
  - name: o-dead-end-branch-turned
    input: |
      O O . .
       O . . O
        O O . O
         . O . O
          . O O .
    output: O
  - name: x-all-but-line-1-of-4x5
    input: |
      . X X X X
       . X X X X
        . X X X X
         . X X X X
    output: none
  - name: o-all-but-line-1-of-5x4
    input: |
      . . . .
       O O O O
        O O O O
         O O O O
          O O O O
    output: none
  - name: x-all-but-line-1-of-4x5-turned
    input: |
      X X X X .
       X X X X .
        X X X X .
         X X X X .
    output: none
  - name: o-all-but-line-1-of-5x4-turned
    input: |
      O O O O
       O O O O
        O O O O
         O O O O
          . . . .
    output: none
  - name: x-all-but-line-3-of-4x5
    input: |
      X X . X X
       X X . X X
        X X . X X
         X X . X X
    output: none
  - name: o-all-but-line-3-of-5x4
    input: |
      O O O O
       O O O O
        . . . .
         O O O O
          O O O O
    output: none
  - name: x-halves-beside-each-other-if-wrapped
    input: |
      X X X X .
       . . . . .
        . . . . .
         . X X X X
    output: none
  - name: o-halves-beside-each-other-if-wrapped
    input: |
      O . . .
       O . . O
        O . . O
         O . . O
          . . . O
    output: none
  - name: x-all-but-line-6-of-3x7
    input: |
      X X X X X . X
       X X X X X . X
        X X X X X . X
    output: none
  - name: o-all-but-line-6-of-7x3
    input: |
      O O O
       O O O
        O O O
         O O O
          O O O
           . . .
            O O O
    output: none
  - name: x-all-but-line-3-of-7x3
    input: |
      X X .
       X X .
        X X .
         X X .
          X X .
           X X .
            X X .
    output: none
  - name: o-all-but-line-3-of-3x7
    input: |
      O O O O O O O
       O O O O O O O
        . . . . . . .
    output: none
  - name: x-fills-1x24
    input: |
      X X X X X X X X X X X X X X X X X X X X X X X X
    output: X
  - name: o-fills-24x1
    input: |
      O
       O
        O
         O
          O
           O
            O
             O
              O
               O
                O
                 O
                  O
                   O
                    O
                     O
                      O
                       O
                        O
                         O
                          O
                           O
                            O
                             O
    output: O
  - name: x-fills-24x1
    input: |
      X
       X
        X
         X
          X
           X
            X
             X
              X
               X
                X
                 X
                  X
                   X
                    X
                     X
                      X
                       X
                        X
                         X
                          X
                           X
                            X
                             X
    output: X
  - name: o-fills-1x24
    input: |
      O O O O O O O O O O O O O O O O O O O O O O O O
    output: O
  - name: x-one-short-1x24
    input: |
      X X X X X X X X X X X X X X X X X X X X X X X .
    output: none
  - name: o-one-short-24x1
    input: |
      O
       O
        O
         O
          O
           O
            O
             O
              O
               O
                O
                 O
                  O
                   O
                    O
                     O
                      O
                       O
                        O
                         O
                          O
                           O
                            O
                             .
    output: none
  - name: x-one-short-1x24-turned
    input: |
      . X X X X X X X X X X X X X X X X X X X X X X X
    output: none
  - name: o-one-short-24x1-turned
    input: |
      .
       O
        O
         O
          O
           O
            O
             O
              O
               O
                O
                 O
                  O
                   O
                    O
                     O
                      O
                       O
                        O
                         O
                          O
                           O
                            O
                             O
    output: none
  - name: x-gap-1x24
    input: |
      X X X X X X X X X X X X . X X X X X X X X X X X
    output: none
  - name: o-gap-24x1
    input: |
      O
       O
        O
         O
          O
           O
            O
             O
              O
               O
                O
                 O
                  .
                   O
                    O
                     O
                      O
                       O
                        O
                         O
                          O
                           O
                            O
                             O
    output: none
  - name: x-one-stone-against-the-rest-24x1
    input: |
      O
       O
        O
         O
          O
           O
            O
             O
              O
               O
                O
                 O
                  O
                   O
                    O
                     O
                      O
                       O
                        O
                         O
                          O
                           O
                            O
                             X
    output: X
  - name: o-one-stone-against-the-rest-1x24
    input: |
      X X X X X X X X X X X X X X X X X X X X X X X O
    output: O
  - name: x-one-stone-against-the-rest-24x1-turned
    input: |
      X
       O
        O
         O
          O
           O
            O
             O
              O
               O
                O
                 O
                  O
                   O
                    O
                     O
                      O
                       O
                        O
                         O
                          O
                           O
                            O
                             O
    output: X
  - name: o-one-stone-against-the-rest-1x24-turned
    input: |
      O X X X X X X X X X X X X X X X X X X X X X X X
    output: O
  - name: x-long-diagonal-cuts-nothing
    input: |
      O X X X X
       X O X X X
        X X O X X
         X X X O X
          X X X X O
    output: X
  - name: o-long-diagonal-cuts-nothing
    input: |
      X O O O O
       O X O O O
        O O X O O
         O O O X O
          O O O O X
    output: O
  - name: x-all-but-the-short-diagonal
    input: |
      X X X X .
       X X X . X
        X X . X X
         X . X X X
          . X X X X
    output: none
  - name: o-all-but-the-short-diagonal
    input: |
      O O O O .
       O O O . O
        O O . O O
         O . O O O
          . O O O O
    output: none
  - name: x-winds-5x5
    input: |
      X X X . .
       . . X . X
        . X . X .
         . X . X .
          . X X . .
    output: X
  - name: o-winds-5x5
    input: |
      O . . . .
       O . O O O
        O O . . O
         . . O O .
          . O . . .
    output: O
  - name: x-all-but-a-slanting-cut
    input: |
      X X X X X . X X
       X X X X . X X X
        X X X . X X X X
         X X . X X X X X
    output: none
  - name: o-all-but-a-slanting-cut
    input: |
      O O O O
       O O O O
        O O O .
         O O . O
          O . O O
           . O O O
            O O O O
             O O O O
    output: none
  - name: x-cut-by-a-slanting-chain
    input: |
      X X X X X O X X
       X X X X O X X X
        X X X O X X X X
         X X O X X X X X
    output: O
  - name: o-cut-by-a-slanting-chain
    input: |
      O O O O
       O O O O
        O O O X
         O O X O
          O X O O
           X O O O
            O O O O
             O O O O
    output: X
  - name: x-all-but-a-cut-that-leans-back
    input: |
      X X . . X X X X X
       X X X . . X X X X
        X X X X . . X X X
         X X X X X . . X X
    output: none
  - name: o-all-but-a-cut-that-leans-back
    input: |
      O O O O
       O O O O
        . O O O
         . . O O
          O . . O
           O O . .
            O O O .
             O O O O
              O O O O
    output: none
  - name: x-winds-backwards-6x6
    input: |
      . . X X . X
       . X . X X .
        . X . . . .
         . X X X X .
          . . . . X .
           X X X X . .
    output: X
  - name: o-winds-backwards-6x6
    input: |
      . . . . . O
       . O O O . O
        O . . O . O
         O O . O . O
          . O . O O .
           O . . . . .
    output: O
  - name: x-winds-backwards-6x6-turned
    input: |
      . . X X X X
       . X . . . .
        . X X X X .
         . . . . X .
          . X X . X .
           X . X X . .
    output: X
  - name: o-winds-backwards-6x6-turned
    input: |
      . . . . . O
       . O O . O .
        O . O . O O
         O . O . . O
          O . O O O .
           O . . . . .
    output: O
  - name: x-all-but-line-24-of-2x24
    input: |
      X X X X X X X X X X X X X X X X X X X X X X X .
       X X X X X X X X X X X X X X X X X X X X X X X .
    output: none
  - name: o-all-but-line-24-of-24x2
    input: |
      O O
       O O
        O O
         O O
          O O
           O O
            O O
             O O
              O O
               O O
                O O
                 O O
                  O O
                   O O
                    O O
                     O O
                      O O
                       O O
                        O O
                         O O
                          O O
                           O O
                            O O
                             . .
    output: none
  - name: x-all-but-line-24-of-2x24-turned
    input: |
      . X X X X X X X X X X X X X X X X X X X X X X X
       . X X X X X X X X X X X X X X X X X X X X X X X
    output: none
  - name: o-all-but-line-24-of-24x2-turned
    input: |
      . .
       O O
        O O
         O O
          O O
           O O
            O O
             O O
              O O
               O O
                O O
                 O O
                  O O
                   O O
                    O O
                     O O
                      O O
                       O O
                        O O
                         O O
                          O O
                           O O
                            O O
                             O O
    output: none
  - name: x-zigzag-2x24
    input: |
      X X . X X . X X . X X . X X . X X . X X . X X .
       . X X . X X . X X . X X . X X . X X . X X . X X
    output: X
  - name: o-zigzag-24x2
    input: |
      O .
       O O
        . O
         O .
          O O
           . O
            O .
             O O
              . O
               O .
                O O
                 . O
                  O .
                   O O
                    . O
                     O .
                      O O
                       . O
                        O .
                         O O
                          . O
                           O .
                            O O
                             . O
    output: O
  - name: x-winds-8x8
    input: |
      X X . . X X X .
       . X . X . . X .
        . X . X X . X .
         . X . . X . X .
          . X X . X . X .
           . . X . X . X .
            . X . . X . X .
             . X X X . . X X
    output: X
  - name: o-winds-8x8
    input: |
      O . . . . . . .
       O O O O O . O O
        . . . . O O . O
         . O O . . . . O
          O . O O O O O .
           O . . . . . . .
            O O O O O O O O
             . . . . . . . O
    output: O
  - name: x-all-but-line-2-of-24x3
    input: |
      X . X
       X . X
        X . X
         X . X
          X . X
           X . X
            X . X
             X . X
              X . X
               X . X
                X . X
                 X . X
                  X . X
                   X . X
                    X . X
                     X . X
                      X . X
                       X . X
                        X . X
                         X . X
                          X . X
                           X . X
                            X . X
                             X . X
    output: none
  - name: o-all-but-line-2-of-3x24
    input: |
      O O O O O O O O O O O O O O O O O O O O O O O O
       . . . . . . . . . . . . . . . . . . . . . . . .
        O O O O O O O O O O O O O O O O O O O O O O O O
    output: none
  - name: x-wins-on-the-last-line-24x3
    input: |
      O . O
       O . O
        O . O
         O . O
          O . O
           O . O
            O . O
             O . O
              O . O
               O . O
                O . O
                 O . O
                  O . O
                   O . O
                    O . O
                     O . O
                      O . O
                       O . O
                        O . O
                         O . O
                          O . O
                           O . O
                            O . O
                             X X X
    output: X
  - name: o-wins-on-the-last-line-3x24
    input: |
      X X X X X X X X X X X X X X X X X X X X X X X O
       . . . . . . . . . . . . . . . . . . . . . . . O
        X X X X X X X X X X X X X X X X X X X X X X X O
    output: O
  - name: x-wins-on-the-last-line-24x3-turned
    input: |
      X X X
       O . O
        O . O
         O . O
          O . O
           O . O
            O . O
             O . O
              O . O
               O . O
                O . O
                 O . O
                  O . O
                   O . O
                    O . O
                     O . O
                      O . O
                       O . O
                        O . O
                         O . O
                          O . O
                           O . O
                            O . O
                             O . O
    output: X
  - name: o-wins-on-the-last-line-3x24-turned
    input: |
      O X X X X X X X X X X X X X X X X X X X X X X X
       O . . . . . . . . . . . . . . . . . . . . . . .
        O X X X X X X X X X X X X X X X X X X X X X X X
    output: O
  - name: x-winds-3x24
    input: |
      X X . . . X X . . X X . . X X . . X X . . X X .
       . X . . X . X . X . X . X . X . X . X . X . X .
        . X X X . . X X . . X X . . X X . . X X . . X X
    output: X
  - name: o-winds-24x3
    input: |
      O . .
       O O O
        . . O
         . . O
          . O .
           O . .
            O O O
             . . O
              . O .
               O . .
                O O O
                 . . O
                  . O .
                   O . .
                    O O O
                     . . O
                      . O .
                       O . .
                        O O O
                         . . O
                          . O .
                           O . .
                            O O O
                             . . O
    output: O
  - name: x-only-the-last-of-12-stones-leads-on
    input: |
      X . . X
       . . . .
        X . . X
         . . . .
          X . . X
           . . . .
            X . . X
             . . . .
              X . . X
               . . . .
                X . . X
                 . . . .
                  X . . X
                   . . . .
                    X . . X
                     . . . .
                      X . . X
                       . . . .
                        X . . X
                         . . . .
                          X . . X
                           . . . .
                            X X X X
    output: X
  - name: o-only-the-last-of-12-stones-leads-on
    input: |
      O . O . O . O . O . O . O . O . O . O . O . O
       . . . . . . . . . . . . . . . . . . . . . . O
        . . . . . . . . . . . . . . . . . . . . . . O
         O . O . O . O . O . O . O . O . O . O . O . O
    output: O
  - name: x-only-the-last-of-12-stones-leads-on-turned
    input: |
      X X X X
       . . . .
        X . . X
         . . . .
          X . . X
           . . . .
            X . . X
             . . . .
              X . . X
               . . . .
                X . . X
                 . . . .
                  X . . X
                   . . . .
                    X . . X
                     . . . .
                      X . . X
                       . . . .
                        X . . X
                         . . . .
                          X . . X
                           . . . .
                            X . . X
    output: X
  - name: o-only-the-last-of-12-stones-leads-on-turned
    input: |
      O . O . O . O . O . O . O . O . O . O . O . O
       O . . . . . . . . . . . . . . . . . . . . . .
        O . . . . . . . . . . . . . . . . . . . . . .
         O . O . O . O . O . O . O . O . O . O . O . O
    output: O
  - name: x-winds-4x24
    input: |
      X X . . X X . . X X . . X X . . X X . . X X X .
       . X . X . X . X . X . X . X . X . X . X . . X .
        . X . X . X . X . X . X . X . X . X . X . X . .
         . X X . . X X . . X X . . X X . . X X . . X X X
    output: X
  - name: o-winds-24x4
    input: |
      O . . .
       O O O O
        . . . O
         . O O .
          O . . .
           O O O O
            . . . O
             . O O .
              O . . .
               O O O O
                . . . O
                 . O O .
                  O . . .
                   O O O O
                    . . . O
                     . O O .
                      O . . .
                       O O O O
                        . . . O
                         . O O .
                          O . . .
                           O . O O
                            O O . O
                             . . . O
    output: O
  - name: x-winds-24x5
    input: |
      . . X X .
       . X . X .
        . X . X .
         . X . X .
          . X . X .
           . X . X .
            . X . X .
             . X . X .
              . X . X .
               . X . X .
                . X . X .
                 . X . X .
                  . X . X .
                   . X . X .
                    . X . X .
                     . X . X .
                      . X . X .
                       . X . X .
                        . X . X .
                         . X . X .
                          . X . X .
                           X . X . X
                            . X . X .
                             . X X . .
    output: X
  - name: o-winds-5x24
    input: |
      . . . . . . . . . . . . . . . . . . . . . O . .
       . O O O O O O O O O O O O O O O O O O O O . O O
        O . . . . . . . . . . . . . . . . . . . . O . O
         O O O O O O O O O O O O O O O O O O O O O . O .
          . . . . . . . . . . . . . . . . . . . . . O . .
    output: O
  - name: x-winds-backwards-24x5
    input: |
      . . X X X
       . X . . .
        . X X . .
         . . X . .
          . X . . .
           . X X X .
            . . . X .
             . . X . .
              . X . . .
               . X X X .
                . . . X .
                 . . X . .
                  . . X X .
                   . . . X .
                    . . X . .
                     . X . . .
                      . X X X .
                       . . . X .
                        . . X . .
                         . X . . .
                          . X X X .
                           . . . X .
                            . . X . .
                             X X . . .
    output: X
  - name: o-winds-backwards-5x24
    input: |
      . . . . . . . . . . . . . . . . . . . . . . . O
       . O O . O O . . O O . . . . . O O . . O O . . O
        O . O O . O . O . O . O O . O . O . O . O . O .
         O . . . . O O . . O O . O O . . O O . . O O . .
          O . . . . . . . . . . . . . . . . . . . . . . .
    output: O
  - name: x-winds-backwards-24x5-turned
    input: |
      . . . X X
       . . X . .
        . X . . .
         . X X X .
          . . . X .
           . . X . .
            . X . . .
             . X X X .
              . . . X .
               . . X . .
                . X . . .
                 . X X . .
                  . . X . .
                   . X . . .
                    . X X X .
                     . . . X .
                      . . X . .
                       . X . . .
                        . X X X .
                         . . . X .
                          . . X . .
                           . . X X .
                            . . . X .
                             X X X . .
    output: X
  - name: o-winds-backwards-5x24-turned
    input: |
      . . . . . . . . . . . . . . . . . . . . . . . O
       . . O O . . O O . . O O . O O . . O O . . . . O
        . O . O . O . O . O . O O . O . O . O . O O . O
         O . . O O . . O O . . . . . O O . . O O . O O .
          O . . . . . . . . . . . . . . . . . . . . . . .
    output: O
  - name: x-winds-12x12
    input: |
      X X . . X X . . X X X .
       . X . X . X . X . . X .
        . X . X . X . X X . X .
         . X . X . X . . X . X .
          . X . X . X . X . . X .
           . X . X . X . X . X . X
            . X . X . X . X . X X .
             . X . X . X . X . . . .
              . X . X . X . X X X X .
               . X . X . X . . . . X .
                . X . X . X . X X . X .
                 . X X . . X X . X X . .
    output: X
  - name: o-winds-12x12
    input: |
      O . . . . . . . . . . .
       O O O O O O O O O O O O
        . . . . . . . . . . . O
         . O O O O O O O O O O .
          O . . . . . . . . . . .
           O O O O O O O O O O O O
            . . . . . . . . . . . O
             . O O . O O O O O . O .
              O . O O . . . . O . O O
               O . . . . O O . O . . O
                O O O O O . O . O O O .
                 . . . . . O . . . . . .
    output: O
  - name: x-spiral
    input: |
      . . . . . . . . . . . . . . . . . . . . . . X X
       . . O O O O O O O O O O O O O O O O O O O O X .
        X X X X X X X X X X X X X X X X X X X X X O X .
         . . . . . . . . . . . . . . . . . . . . X O X .
          . X X X X X X X X X X X X X X X X X X . X O X .
           . X O O O O O O O O O O O O O O O O X . X O X .
            . X O X X X X X X X X X X X X X X O X . X O X .
             . X O X . . . . . . . . . . . . X O X . X O X .
              . X O X . X X X X X X X X X X . X O X . X O X .
               . X O X . X O O O O O O O O X . X O X . X O X .
                . X O X . X O X X X X X X O X . X O X . X O X .
                 . X O X . X O X . X X X X O X . X O X . X O X .
                  . X O X . X O X . X O O O O X . X O X . X O X .
                   . X O X . X O X . X X X X X X . X O X . X O X .
                    . X O X . X O X . . . . . . . . X O X . X O X .
                     . X O X . X O X X X X X X X X X X O X . X O X .
                      . X O X . X O O O O O O O O O O O O X . X O X .
                       . X O X . X X X X X X X X X X X X X X . X O X .
                        . X O X . . . . . . . . . . . . . . . . X O X .
                         . X O X X X X X X X X X X X X X X X X X X O X .
                          . X O O O O O O O O O O O O O O O O O O O O X .
                           . X X X X X X X X X X X X X X X X X X X X X X .
    output: X
  - name: o-spiral
    input: |
      . . O . . . . . . . . . . . . . . . . . . .
       . . O . O O O O O O O O O O O O O O O O O O
        . X O . O X X X X X X X X X X X X X X X X O
         . X O . O X O O O O O O O O O O O O O O X O
          . X O . O X O . . . . . . . . . . . . O X O
           . X O . O X O . O O O O O O O O O O . O X O
            . X O . O X O . O X X X X X X X X O . O X O
             . X O . O X O . O X O O O O O O X O . O X O
              . X O . O X O . O X O . . . . O X O . O X O
               . X O . O X O . O X O O O O . O X O . O X O
                . X O . O X O . O X O O X O . O X O . O X O
                 . X O . O X O . O X O O X O . O X O . O X O
                  . X O . O X O . O X O O X O . O X O . O X O
                   . X O . O X O . O X X X X O . O X O . O X O
                    . X O . O X O . O O O O O O . O X O . O X O
                     . X O . O X O . . . . . . . . O X O . O X O
                      . X O . O X O O O O O O O O O O X O . O X O
                       . X O . O X X X X X X X X X X X X O . O X O
                        . X O . O O O O O O O O O O O O O O . O X O
                         . X O . . . . . . . . . . . . . . . . O X O
                          . X O O O O O O O O O O O O O O O O O O X O
                           . X X X X X X X X X X X X X X X X X X X X O
                            O O O O O O O O O O O O O O O O O O O O O O
                             O . . . . . . . . . . . . . . . . . . . . .
    output: O
  - name: x-spiral-cut-at-its-heart
    input: |
      . . . . . . . . . . . . . . . . . . . . . . X X
       . . O O O O O O O O O O O O O O O O O O O O X .
        X X X X X X X X X X X X X X X X X X X X X O X .
         . . . . . . . . . . . . . . . . . . . . X O X .
          . X X X X X X X X X X X X X X X X X X . X O X .
           . X O O O O O O O O O O O O O O O O X . X O X .
            . X O X X X X X X X X X X X X X X O X . X O X .
             . X O X . . . . . . . . . . . . X O X . X O X .
              . X O X . X X X X X X X X X X . X O X . X O X .
               . X O X . X O O O O O O O O X . X O X . X O X .
                . X O X . X O X X X . . . O X . X O X . X O X .
                 . X O X . X O X . X . . . O X . X O X . X O X .
                  . X O X . X O X . X O O O O X . X O X . X O X .
                   . X O X . X O X . X . . . X X . X O X . X O X .
                    . X O X . X O X . . . . . . . . X O X . X O X .
                     . X O X . X O X X X X X X X X X X O X . X O X .
                      . X O X . X O O O O O O O O O O O O X . X O X .
                       . X O X . X X X X X X X X X X X X X X . X O X .
                        . X O X . . . . . . . . . . . . . . . . X O X .
                         . X O X X X X X X X X X X X X X X X X X X O X .
                          . X O O O O O O O O O O O O O O O O O O O O X .
                           . X X X X X X X X X X X X X X X X X X X X X X .
    output: none
  - name: o-spiral-cut-at-its-heart
    input: |
      . . O . . . . . . . . . . . . . . . . . . .
       . . O . O O O O O O O O O O O O O O O O O O
        . X O . O X X X X X X X X X X X X X X X X O
         . X O . O X O O O O O O O O O O O O O O X O
          . X O . O X O . . . . . . . . . . . . O X O
           . X O . O X O . O O O O O O O O O O . O X O
            . X O . O X O . O X X X X X X X X O . O X O
             . X O . O X O . O X O O O O O O X O . O X O
              . X O . O X O . O X O . . . . O X O . O X O
               . X O . O X O . O X O O O O . O X O . O X O
                . X O . O X O . O X . . X . . O X O . O X O
                 . X O . O X O . O X . . X . . O X O . O X O
                  . X O . O X O . O X . . X . . O X O . O X O
                   . X O . O X O . O X X X X O . O X O . O X O
                    . X O . O X O . O O O O O O . O X O . O X O
                     . X O . O X O . . . . . . . . O X O . O X O
                      . X O . O X O O O O O O O O O O X O . O X O
                       . X O . O X X X X X X X X X X X X O . O X O
                        . X O . O O O O O O O O O O O O O O . O X O
                         . X O . . . . . . . . . . . . . . . . O X O
                          . X O O O O O O O O O O O O O O O O O O X O
                           . X X X X X X X X X X X X X X X X X X X X O
                            O O O O O O O O O O O O O O O O O O O O O O
                             O . . . . . . . . . . . . . . . . . . . . .
    output: none
  - name: empty-24x24
    input: |
      . . . . . . . . . . . . . . . . . . . . . . . .
       . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . .
         . . . . . . . . . . . . . . . . . . . . . . . .
          . . . . . . . . . . . . . . . . . . . . . . . .
           . . . . . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . . . . . .
             . . . . . . . . . . . . . . . . . . . . . . . .
              . . . . . . . . . . . . . . . . . . . . . . . .
               . . . . . . . . . . . . . . . . . . . . . . . .
                . . . . . . . . . . . . . . . . . . . . . . . .
                 . . . . . . . . . . . . . . . . . . . . . . . .
                  . . . . . . . . . . . . . . . . . . . . . . . .
                   . . . . . . . . . . . . . . . . . . . . . . . .
                    . . . . . . . . . . . . . . . . . . . . . . . .
                     . . . . . . . . . . . . . . . . . . . . . . . .
                      . . . . . . . . . . . . . . . . . . . . . . . .
                       . . . . . . . . . . . . . . . . . . . . . . . .
                        . . . . . . . . . . . . . . . . . . . . . . . .
                         . . . . . . . . . . . . . . . . . . . . . . . .
                          . . . . . . . . . . . . . . . . . . . . . . . .
                           . . . . . . . . . . . . . . . . . . . . . . . .
                            . . . . . . . . . . . . . . . . . . . . . . . .
                             . . . . . . . . . . . . . . . . . . . . . . . .
    output: none
  - name: x-fills-24x24
    input: |
      X X X X X X X X X X X X X X X X X X X X X X X X
       X X X X X X X X X X X X X X X X X X X X X X X X
        X X X X X X X X X X X X X X X X X X X X X X X X
         X X X X X X X X X X X X X X X X X X X X X X X X
          X X X X X X X X X X X X X X X X X X X X X X X X
           X X X X X X X X X X X X X X X X X X X X X X X X
            X X X X X X X X X X X X X X X X X X X X X X X X
             X X X X X X X X X X X X X X X X X X X X X X X X
              X X X X X X X X X X X X X X X X X X X X X X X X
               X X X X X X X X X X X X X X X X X X X X X X X X
                X X X X X X X X X X X X X X X X X X X X X X X X
                 X X X X X X X X X X X X X X X X X X X X X X X X
                  X X X X X X X X X X X X X X X X X X X X X X X X
                   X X X X X X X X X X X X X X X X X X X X X X X X
                    X X X X X X X X X X X X X X X X X X X X X X X X
                     X X X X X X X X X X X X X X X X X X X X X X X X
                      X X X X X X X X X X X X X X X X X X X X X X X X
                       X X X X X X X X X X X X X X X X X X X X X X X X
                        X X X X X X X X X X X X X X X X X X X X X X X X
                         X X X X X X X X X X X X X X X X X X X X X X X X
                          X X X X X X X X X X X X X X X X X X X X X X X X
                           X X X X X X X X X X X X X X X X X X X X X X X X
                            X X X X X X X X X X X X X X X X X X X X X X X X
                             X X X X X X X X X X X X X X X X X X X X X X X X
    output: X
  - name: o-fills-24x24
    input: |
      O O O O O O O O O O O O O O O O O O O O O O O O
       O O O O O O O O O O O O O O O O O O O O O O O O
        O O O O O O O O O O O O O O O O O O O O O O O O
         O O O O O O O O O O O O O O O O O O O O O O O O
          O O O O O O O O O O O O O O O O O O O O O O O O
           O O O O O O O O O O O O O O O O O O O O O O O O
            O O O O O O O O O O O O O O O O O O O O O O O O
             O O O O O O O O O O O O O O O O O O O O O O O O
              O O O O O O O O O O O O O O O O O O O O O O O O
               O O O O O O O O O O O O O O O O O O O O O O O O
                O O O O O O O O O O O O O O O O O O O O O O O O
                 O O O O O O O O O O O O O O O O O O O O O O O O
                  O O O O O O O O O O O O O O O O O O O O O O O O
                   O O O O O O O O O O O O O O O O O O O O O O O O
                    O O O O O O O O O O O O O O O O O O O O O O O O
                     O O O O O O O O O O O O O O O O O O O O O O O O
                      O O O O O O O O O O O O O O O O O O O O O O O O
                       O O O O O O O O O O O O O O O O O O O O O O O O
                        O O O O O O O O O O O O O O O O O O O O O O O O
                         O O O O O O O O O O O O O O O O O O O O O O O O
                          O O O O O O O O O O O O O O O O O O O O O O O O
                           O O O O O O O O O O O O O O O O O O O O O O O O
                            O O O O O O O O O O O O O O O O O O O O O O O O
                             O O O O O O O O O O O O O O O O O O O O O O O O
    output: O
  - name: x-short-diagonal-24x24
    input: |
      . . . . . . . . . . . . . . . . . . . . . . . X
       . . . . . . . . . . . . . . . . . . . . . . X .
        . . . . . . . . . . . . . . . . . . . . . X . .
         . . . . . . . . . . . . . . . . . . . . X . . .
          . . . . . . . . . . . . . . . . . . . X . . . .
           . . . . . . . . . . . . . . . . . . X . . . . .
            . . . . . . . . . . . . . . . . . X . . . . . .
             . . . . . . . . . . . . . . . . X . . . . . . .
              . . . . . . . . . . . . . . . X . . . . . . . .
               . . . . . . . . . . . . . . X . . . . . . . . .
                . . . . . . . . . . . . . X . . . . . . . . . .
                 . . . . . . . . . . . . X . . . . . . . . . . .
                  . . . . . . . . . . . X . . . . . . . . . . . .
                   . . . . . . . . . . X . . . . . . . . . . . . .
                    . . . . . . . . . X . . . . . . . . . . . . . .
                     . . . . . . . . X . . . . . . . . . . . . . . .
                      . . . . . . . X . . . . . . . . . . . . . . . .
                       . . . . . . X . . . . . . . . . . . . . . . . .
                        . . . . . X . . . . . . . . . . . . . . . . . .
                         . . . . X . . . . . . . . . . . . . . . . . . .
                          . . . X . . . . . . . . . . . . . . . . . . . .
                           . . X . . . . . . . . . . . . . . . . . . . . .
                            . X . . . . . . . . . . . . . . . . . . . . . .
                             X . . . . . . . . . . . . . . . . . . . . . . .
    output: X
  - name: o-short-diagonal-24x24
    input: |
      . . . . . . . . . . . . . . . . . . . . . . . O
       . . . . . . . . . . . . . . . . . . . . . . O .
        . . . . . . . . . . . . . . . . . . . . . O . .
         . . . . . . . . . . . . . . . . . . . . O . . .
          . . . . . . . . . . . . . . . . . . . O . . . .
           . . . . . . . . . . . . . . . . . . O . . . . .
            . . . . . . . . . . . . . . . . . O . . . . . .
             . . . . . . . . . . . . . . . . O . . . . . . .
              . . . . . . . . . . . . . . . O . . . . . . . .
               . . . . . . . . . . . . . . O . . . . . . . . .
                . . . . . . . . . . . . . O . . . . . . . . . .
                 . . . . . . . . . . . . O . . . . . . . . . . .
                  . . . . . . . . . . . O . . . . . . . . . . . .
                   . . . . . . . . . . O . . . . . . . . . . . . .
                    . . . . . . . . . O . . . . . . . . . . . . . .
                     . . . . . . . . O . . . . . . . . . . . . . . .
                      . . . . . . . O . . . . . . . . . . . . . . . .
                       . . . . . . O . . . . . . . . . . . . . . . . .
                        . . . . . O . . . . . . . . . . . . . . . . . .
                         . . . . O . . . . . . . . . . . . . . . . . . .
                          . . . O . . . . . . . . . . . . . . . . . . . .
                           . . O . . . . . . . . . . . . . . . . . . . . .
                            . O . . . . . . . . . . . . . . . . . . . . . .
                             O . . . . . . . . . . . . . . . . . . . . . . .
    output: O
  - name: x-serpentine
    input: |
      X X . X X X . X X X . X X X . X X X . X X X . .
       . X . X . X . X . X . X . X . X . X . X . X . .
        . X . X . X . X . X . X . X . X . X . X . X . .
         . X . X . X . X . X . X . X . X . X . X . X . .
          . X . X . X . X . X . X . X . X . X . X . X . .
           . X . X . X . X . X . X . X . X . X . X . X . .
            . X . X . X . X . X . X . X . X . X . X . X . .
             . X . X . X . X . X . X . X . X . X . X . X . .
              . X . X . X . X . X . X . X . X . X . X . X . .
               . X . X . X . X . X . X . X . X . X . X . X . .
                . X . X . X . X . X . X . X . X . X . X . X . .
                 . X . X . X . X . X . X . X . X . X . X . X . .
                  . X . X . X . X . X . X . X . X . X . X . X . .
                   . X . X . X . X . X . X . X . X . X . X . X . .
                    . X . X . X . X . X . X . X . X . X . X . X . .
                     . X . X . X . X . X . X . X . X . X . X . X . .
                      . X . X . X . X . X . X . X . X . X . X . X . .
                       . X . X . X . X . X . X . X . X . X . X . X . .
                        . X . X . X . X . X . X . X . X . X . X . X . .
                         . X . X . X . X . X . X . X . X . X . X . X . .
                          . X . X . X . X . X . X . X . X . X . X . X . .
                           . X . X . X . X . X . X . X . X . X . X . X . .
                            . X . X . X . X . X . X . X . X . X . X . X . .
                             . X X X . X X X . X X X . X X X . X X X . X X X
    output: X
  - name: o-serpentine
    input: |
      O . . . . . . . . . . . . . . . . . . . . . . .
       O O O O O O O O O O O O O O O O O O O O O O O O
        . . . . . . . . . . . . . . . . . . . . . . . O
         O O O O O O O O O O O O O O O O O O O O O O O O
          O . . . . . . . . . . . . . . . . . . . . . . .
           O O O O O O O O O O O O O O O O O O O O O O O O
            . . . . . . . . . . . . . . . . . . . . . . . O
             O O O O O O O O O O O O O O O O O O O O O O O O
              O . . . . . . . . . . . . . . . . . . . . . . .
               O O O O O O O O O O O O O O O O O O O O O O O O
                . . . . . . . . . . . . . . . . . . . . . . . O
                 O O O O O O O O O O O O O O O O O O O O O O O O
                  O . . . . . . . . . . . . . . . . . . . . . . .
                   O O O O O O O O O O O O O O O O O O O O O O O O
                    . . . . . . . . . . . . . . . . . . . . . . . O
                     O O O O O O O O O O O O O O O O O O O O O O O O
                      O . . . . . . . . . . . . . . . . . . . . . . .
                       O O O O O O O O O O O O O O O O O O O O O O O O
                        . . . . . . . . . . . . . . . . . . . . . . . O
                         O O O O O O O O O O O O O O O O O O O O O O O O
                          O . . . . . . . . . . . . . . . . . . . . . . .
                           O O O O O O O O O O O O O O O O O O O O O O O O
                            . . . . . . . . . . . . . . . . . . . . . . . O
                             . . . . . . . . . . . . . . . . . . . . . . . O
    output: O
  - name: x-serpentine-along-its-way
    input: |
      X X X X X X X X X X X X X X X X X X X X X X X .
       . . . . . . . . . . . . . . . . . . . . . . X .
        . X X X X X X X X X X X X X X X X X X X X X X .
         . X . . . . . . . . . . . . . . . . . . . . . .
          . X X X X X X X X X X X X X X X X X X X X X X .
           . . . . . . . . . . . . . . . . . . . . . . X .
            . X X X X X X X X X X X X X X X X X X X X X X .
             . X . . . . . . . . . . . . . . . . . . . . . .
              . X X X X X X X X X X X X X X X X X X X X X X .
               . . . . . . . . . . . . . . . . . . . . . . X .
                . X X X X X X X X X X X X X X X X X X X X X X .
                 . X . . . . . . . . . . . . . . . . . . . . . .
                  . X X X X X X X X X X X X X X X X X X X X X X .
                   . . . . . . . . . . . . . . . . . . . . . . X .
                    . X X X X X X X X X X X X X X X X X X X X X X .
                     . X . . . . . . . . . . . . . . . . . . . . . .
                      . X X X X X X X X X X X X X X X X X X X X X X .
                       . . . . . . . . . . . . . . . . . . . . . . X .
                        . X X X X X X X X X X X X X X X X X X X X X X .
                         . X . . . . . . . . . . . . . . . . . . . . . .
                          . X X X X X X X X X X X X X X X X X X X X X X .
                           . . . . . . . . . . . . . . . . . . . . . . X X
                            . . . . . . . . . . . . . . . . . . . . . . . .
                             . . . . . . . . . . . . . . . . . . . . . . . .
    output: X
  - name: o-serpentine-along-its-way
    input: |
      O . . . . . . . . . . . . . . . . . . . . . . .
       O . O O O . O O O . O O O . O O O . O O O . . .
        O . O . O . O . O . O . O . O . O . O . O . . .
         O . O . O . O . O . O . O . O . O . O . O . . .
          O . O . O . O . O . O . O . O . O . O . O . . .
           O . O . O . O . O . O . O . O . O . O . O . . .
            O . O . O . O . O . O . O . O . O . O . O . . .
             O . O . O . O . O . O . O . O . O . O . O . . .
              O . O . O . O . O . O . O . O . O . O . O . . .
               O . O . O . O . O . O . O . O . O . O . O . . .
                O . O . O . O . O . O . O . O . O . O . O . . .
                 O . O . O . O . O . O . O . O . O . O . O . . .
                  O . O . O . O . O . O . O . O . O . O . O . . .
                   O . O . O . O . O . O . O . O . O . O . O . . .
                    O . O . O . O . O . O . O . O . O . O . O . . .
                     O . O . O . O . O . O . O . O . O . O . O . . .
                      O . O . O . O . O . O . O . O . O . O . O . . .
                       O . O . O . O . O . O . O . O . O . O . O . . .
                        O . O . O . O . O . O . O . O . O . O . O . . .
                         O . O . O . O . O . O . O . O . O . O . O . . .
                          O . O . O . O . O . O . O . O . O . O . O . . .
                           O . O . O . O . O . O . O . O . O . O . O . . .
                            O O O . O O O . O O O . O O O . O O O . O O . .
                             . . . . . . . . . . . . . . . . . . . . . O . .
    output: O
  - name: x-serpentine-along-its-way-turned
    input: |
      . . . . . . . . . . . . . . . . . . . . . . . .
       . . . . . . . . . . . . . . . . . . . . . . . .
        X X . . . . . . . . . . . . . . . . . . . . . .
         . X X X X X X X X X X X X X X X X X X X X X X .
          . . . . . . . . . . . . . . . . . . . . . . X .
           . X X X X X X X X X X X X X X X X X X X X X X .
            . X . . . . . . . . . . . . . . . . . . . . . .
             . X X X X X X X X X X X X X X X X X X X X X X .
              . . . . . . . . . . . . . . . . . . . . . . X .
               . X X X X X X X X X X X X X X X X X X X X X X .
                . X . . . . . . . . . . . . . . . . . . . . . .
                 . X X X X X X X X X X X X X X X X X X X X X X .
                  . . . . . . . . . . . . . . . . . . . . . . X .
                   . X X X X X X X X X X X X X X X X X X X X X X .
                    . X . . . . . . . . . . . . . . . . . . . . . .
                     . X X X X X X X X X X X X X X X X X X X X X X .
                      . . . . . . . . . . . . . . . . . . . . . . X .
                       . X X X X X X X X X X X X X X X X X X X X X X .
                        . X . . . . . . . . . . . . . . . . . . . . . .
                         . X X X X X X X X X X X X X X X X X X X X X X .
                          . . . . . . . . . . . . . . . . . . . . . . X .
                           . X X X X X X X X X X X X X X X X X X X X X X .
                            . X . . . . . . . . . . . . . . . . . . . . . .
                             . X X X X X X X X X X X X X X X X X X X X X X X
    output: X
  - name: o-serpentine-along-its-way-turned
    input: |
      . . O . . . . . . . . . . . . . . . . . . . . .
       . . O O . O O O . O O O . O O O . O O O . O O O
        . . . O . O . O . O . O . O . O . O . O . O . O
         . . . O . O . O . O . O . O . O . O . O . O . O
          . . . O . O . O . O . O . O . O . O . O . O . O
           . . . O . O . O . O . O . O . O . O . O . O . O
            . . . O . O . O . O . O . O . O . O . O . O . O
             . . . O . O . O . O . O . O . O . O . O . O . O
              . . . O . O . O . O . O . O . O . O . O . O . O
               . . . O . O . O . O . O . O . O . O . O . O . O
                . . . O . O . O . O . O . O . O . O . O . O . O
                 . . . O . O . O . O . O . O . O . O . O . O . O
                  . . . O . O . O . O . O . O . O . O . O . O . O
                   . . . O . O . O . O . O . O . O . O . O . O . O
                    . . . O . O . O . O . O . O . O . O . O . O . O
                     . . . O . O . O . O . O . O . O . O . O . O . O
                      . . . O . O . O . O . O . O . O . O . O . O . O
                       . . . O . O . O . O . O . O . O . O . O . O . O
                        . . . O . O . O . O . O . O . O . O . O . O . O
                         . . . O . O . O . O . O . O . O . O . O . O . O
                          . . . O . O . O . O . O . O . O . O . O . O . O
                           . . . O . O . O . O . O . O . O . O . O . O . O
                            . . . O O O . O O O . O O O . O O O . O O O . O
                             . . . . . . . . . . . . . . . . . . . . . . . O
    output: O
  - name: x-winds-24x24
    input: |
      O O X X X X X O O X X O O X X O O X X O O X X O
       O X O O O O X O X O X O X O X O X O X O X O X O
        O X X X X O X O X O X O X O X O X O X O X O X O
         O O O O X O X O X O X O X O X O X O X O X O X O
          O O X X O X O O X O X O X O X O X O X O X O X O
           O X O O O X X O X O X O X O X O X O X O X O X O
            O X X X O O X O X O X O X O X O X O X O X O X O
             O O O X X O X O X O X O X O X O X O X O X O X O
              X X O O X O X O X O X O X O X O X O X O X O X O
               O X O X O O X O X O X O X O X O X O X O X O X O
                O X O X X O X O X O X O X O X O X O X O X O X O
                 O X O O X O X O X O X O X O X O X O X O X O X O
                  O X X O X O X O X O X O X O X O X O X O X O X O
                   O O X O X O X O X O X O X O X O X O X O X O X O
                    O X O X O O X O X O X O X O X O X O X O X O X O
                     O X O X X O X O X O X O X O X O X O X O X O X O
                      O X O O X O X O X O X O X O X O X O X O X O X O
                       O X X O X O X O X O X O X O X O X O X O X O X O
                        O O X O X O X O X O X O X O X O X O X O X O X O
                         O X O O X O X O X O X O X O X O X O X O X O X O
                          O X X O X O X O X O X O X O X O X O X O X O X O
                           O O X O X O X O X O X O X O X O X O X O X O X O
                            O X O O X O X O X O X O X O X O X O X O X O X O
                             O X X X O O X X O O X X O O X X O O X X O O X X
    output: X
  - name: o-winds-24x24
    input: |
      X X X X X X X X O X X X X X X X X X X X X X X X
       X O O X X O O X O O O O O X O O O O X O O X O O
        O X O X O X O X X X X X O O X X X O O X O O X O
         O X O X O X O O X O O X X X O O X X X X X X X O
          O X O O X X X O O X O O O O X O O O O O O O O X
           O X X X O O X X X X X X X X X X X X X X X X X X
            O O O O X O O O O O O O O O O O O O O O O O O O
             X X X X X X X X X X X X X X X X X X X X X X X O
              X O O O O O O O O O O O O O O O O O O O O O O X
               O X X X X X X X X X X X X X X X X X X X X X X X
                O O O O O O O O O O O O O O O O O O O O O O O O
                 X X X X X X X X X X X X X X X X X X X X X X X O
                  X O O O O O O O O O O O O O O O O O O O O O O X
                   O X X X X X X X X X X X X X X X X X X X X X X X
                    O O O O O O O O O O O O O O O O O O O O O O O O
                     X X X X X X X X X X X X X X X X X X X X X X X O
                      X O O O O O O O O O O O O O O O O O O O O O O X
                       O X X X X X X X X X X X X X X X X X X X X X X X
                        O O O O O O O O O O O O O O O O O O O O O O O O
                         X X X X X X X X X X X X X X X X X X X X X X X O
                          X O O O O O O O O O O O O O O O O O O O O O O X
                           O X X X X X X X X X X X X X X X X X X X X X X X
                            O O O O O O O O O O O O O O O O O O O O O O O O
                             X X X X X X X X X X X X X X X X X X X X X X X O
    output: O
  - name: x-winds-against-sweep-1
    input: |
      . . X X . X X . . . . . . . X X . . X X . . X X
       . X . X X . X . . X X . . X . X . X . X . X . .
        . X . . . . X . X . X . X . X . X . . X . X . .
         . X X X X . X X . . X X . X . X . . X . X . . .
          . . . . X . . . . . . . . X . X . . X . X X X .
           . . X X . X X X X X X . . X . X . X . . . . X .
            . X . . X . . . . . X X . X . X . X . . . X . .
             . X X . X . . X X . . X X . X . X . X X . X X .
              . . X . X . X . X . . . . X . X . X . X . . X .
               . X . . X . X . X . . . X . X . X . . X . . X .
                . X X . X . X . X X . X . . X X . . . X . X . .
                 . . X . X X . . . X X . . . . . . X X . X . . .
                  . X . . . . X X . . . . X X X X X . . . X X X .
                   . X X X . X . X X X X X . . . . . X X . . . X .
                    . . . X . X . . . . . . X X X . X . X . . X . .
                     . . X . . X . . X X X X . . X X . . X . X . . .
                      . X . . . X . X . . . . . . . . . . X . X X X .
                       . X X X . X X . X X X X X X X X X X . . . . X .
                        . . . X . . . X . . . . . . . . . . X X . X . .
                         . . X . X X . X . X X X X X X X X X . X . X X .
                          . X . X . X X . X . . . . . . . . . . X . . X .
                           . X . X . . . X . X X X X X X X X X X . . X . .
                            . X . X . X X . X . . . . . . . . . . . X . . .
                             X . . X X . . . X X X X X X X X X X X X . . . .
    output: X
  - name: o-winds-against-sweep-1
    input: |
      . . . . . . . . . . . . . . . . . . . . . . . O
       . O O O . . O O . O O . O O . . O O . . O O O .
        O . . O . O . O O . O O . O . O . O . O . . . .
         O O . O . O . . . . . . . O O . . O O . O O O O
          . O . O O . O O O O O O . . . . . . . O . . . O
           O . . . . O . . . . . O . O O O O O . O O . O .
            O O O O . O . . O O O . O . . . . O . . O . O .
             . . . O . O . O . . . . O O . . O . O O . O . .
              . . O . . O . O O O O . . O . O . O . . O . O O
               . O . . . O . . . . O O . O . O . O . O . O . O
                . O O O . O O . . . . O . O . O . O . O . O . O
                 . . . O . . O O . . O . . O . O . O . O . O . O
                  . . O . . . . O . O . . O . O . . O . O . O . O
                   . O . O O O O . O . . . O . O . . O . O . O . O
                    O . O . . . . O . O O . O . O O . O . O . O . O
                     O O . O O O O . O . O . O . . O . O . O . O . O
                      . . O . . . . O . O . . O . O . . O . O . O . O
                       . O . . . O O . O . . O . O . . . O . O . O . O
                        O . . O O . . O . . . O . O O O O . O . . O . O
                         O O O . . . . O O O O . . . . . . . O O O . . O
                          . . . O O . . . . . . O O . . O O . . . . . O .
                           . O O . O . O O . . O . O . O . O . O O . O . .
                            O . . . O O . O O O . . O O . . O O . O O . . .
                             O . . . . . . . . . . . . . . . . . . . . . . .
    output: O
  - name: x-winds-against-sweep-1-turned
    input: |
      . . . . X X X X X X X X X X X X . . . X X . . X
       . . . X . . . . . . . . . . . X . X X . X . X .
        . . X . . X X X X X X X X X X . X . . . X . X .
         . X . . X . . . . . . . . . . X . X X . X . X .
          . X X . X . X X X X X X X X X . X . X X . X . .
           . . X . X X . . . . . . . . . . X . . . X . . .
            . X . . . . X X X X X X X X X X . X X . X X X .
             . X X X . X . . . . . . . . . . X . X . . . X .
              . . . X . X . . X X . . X X X X . . X . . X . .
               . . X . . X . X . X X X . . . . . . X . X . . .
                . X . . . X X . . . . . X X X X X . X . X X X .
                 . X X X . . . X X X X X . . . . X X . . . . X .
                  . . . X . X X . . . . . . X X . . . X X . X . .
                   . . X . X . . . X X . . X . X X . X . X . X X .
                    . X . . X . . X . X . X . . . X . X . X . . X .
                     . X . . X . X . X . X . . . . X . X . X . X . .
                      . X X . X X . X . X . X X . . X X . . X . X X .
                       . . X . . . X . X . X . X X . . . . . X . . X .
                        . X . . . . X . X . X . . X X X X X X . X X . .
                         . X X X . X . . X . X . . . . . . . . X . . . .
                          . . . X . X . . X . X . X X . . X X . X X X X .
                           . . X . X . . X . X . X . X . X . X . . . . X .
                            . . X . X . X . X . X . . X X . . X . X X . X .
                             X X . . X X . . X X . . . . . . . X X . X X . .
    output: X
  - name: o-winds-against-sweep-1-turned
    input: |
      . . . . . . . . . . . . . . . . . . . . . . . O
       . . . O O . O O . . O O . . O O O . O O . . . O
        . . O . O O . O . O . O . O . . O O . O . O O .
         . O . . . . . O O . . O O . . . . . . O O . . .
          O . . O O O . . . . . . . O O O O . . . . O O O
           O . O . . O . O O O O . O . . . O . . O O . . O
            O . O . O . O . . . O . O . . O . O O . . . O .
             O . O . O . O . . O . O . . O . O . . . . O . .
              O . O . O . O . O . . O . O . O . O O O O . O O
               O . O . O . O . O O . O . O O . O . . . . O . O
                O . O . O . O . . O . O . . . O . O O O O . O .
                 O . O . O . O . . O . O . . O . O . . . . O . .
                  O . O . O . O . O . O . . O . . O O . . O . . .
                   O . O . O . O . O . O . O . . . . O O . O O O .
                    O . O . O . O . O . O . O O . . . . O . . . O .
                     O O . O . . O . O . O . . O O O O . O . . O . .
                      . . O . O O . O . . O O . . . . O . O . O . . .
                       . O . O . . O . . . . O . O O O . . O . O O O O
                        . O . O O . O O O O O . O . . . . . O . . . . O
                         O . . . O . . . . . . . O O O O O O . O O . O .
                          O O O O . O O . . O O . . . . . . . O . O . O O
                           . . . . O . O . O . O . O O . O O . O . O . . O
                            . O O O . . O O . . O O . O O . O O . . O O O .
                             O . . . . . . . . . . . . . . . . . . . . . . .
    output: O
  - name: x-winds-against-sweep-2
    input: |
      . . X X X X X X X X X . . X X X X X X X X X X .
       . X . . . . . . . . X . X . . . . . . . . . X .
        . X . . X X X X X X . X . X X X X X X X X X . X
         . X . X . . . . . . X . X . . . . . . . . . X .
          . X . X X X X X X X . X . X X X X X X X X . X .
           . X . . . . . . . . X . X . . . . . . . X . X .
            . X . . X X X X X X . X . X X X X X X X . . X .
             . X . X . . . . . . X . X . . . . . . . . . X .
              X . X . X X X X X X . X . X X X X X X X X . X .
               . X . X . . . . . . X . X . . . . . . . X . X .
                . X X . X X X X X X . X . X X X X X X . X . X .
                 . . . X . . . . . . X . X . . . . . X X . . X .
                  . . . X X X X X X X . X . X X X X . . . . . X .
                   . . . . . . . . . . X . X . . . X . . X X . X .
                    . . X X . X X . . X . . X . . X . X X . X . X .
                     . X . X X . X X X . . . X . X . X . . X . . X .
                      . X . . . . . . . X X X . X . X . . . X X X . .
                       . X X X X X X X X . . . X . X . X X . . . . . .
                        . . . . . . . . . . . X . X . X . X . . . X X .
                         . . X X . . X X . . X . X . X . X . . X X . X .
                          . X . X . X . X . X . . X . X . X . X . . . X .
                           . X . X X . . X X . . . X X . . X X . . . . X .
                            . X . . . . . . . . . . . . . . . . . . . . X .
                             . X X X X X X X X X X X X X X X X X X X X X . .
    output: X
  - name: o-winds-against-sweep-2
    input: |
      . . . . . . . . O . . . . . . . . . . . . . . .
       . O O O O O O O . O O . . . . O O O . . O O O O
        O . . . . . . . O . O . . . O . . O . O . . . O
         O . . O O . . O . O . O O . O O . O . O O O . O
          O . O . O . O . O . O . O . . O . O . . . O . O
           O . O . O . O . O . O . O . O . . O . . O . . O
            O . O . O . O . O . O . O . O O . O . O . . . O
             O . O . O . O . O . O . O . . O . O . O O O . O
              O . O . O . O . O . O . O . . O . O . . . O . O
               O . O . O . O . O . O . O . O . O . . . O . . O
                O O . O . O . O . O . O . O . . O . . O . . . O
                 . . O . O . O . O . O . O . . . O . O . . . . O
                  . O . O . O . O . O . O . O O O . O . O O O . O
                   O . O . O . O . O . O . O . . . O . O . . O . O
                    O . O . O . O . O . O . O . . O . O . O O . . O
                     O . O . O . O . O . O . O . O . O . O . . . . O
                      O . O . O . O . O . O . O O . O . O . O O O . O
                       O . O . O . O . O . O . . . O . . O O . . O . O
                        O . O . O . O . O . O O . . O . . . . . O . . O
                         O . O . O . O . O . . O . O . O O . . O . . . O
                          O . O . O O . . O O O . . O O . O . . O . . . O
                           O . O . . . . . . . . . . . . . O . O . . . . O
                            O O . O O O O O O O O O O O O O . . O O O O O .
                             . . O . . . . . . . . . . . . . . . . . . . . .
    output: O
  - name: x-winds-against-sweep-2-turned
    input: |
      . . X X X X X X X X X X X X X X X X X X X X X .
       . X . . . . . . . . . . . . . . . . . . . . X .
        . X . . . . X X . . X X . . . X X . . X X . X .
         . X . . . X . X . X . X . . X . X . X . X . X .
          . X . X X . . X . X . X . X . . X X . . X X . .
           . X X . . . X . X . X . X . . . . . . . . . . .
            . . . . . . X X . X . X . . . X X X X X X X X .
             . . X X X . . . X . X . X X X . . . . . . . X .
              . X . . X . . X . X . X . . . X X X . X X . X .
               . X . X . X X . X . . X . . X . . X X . X X . .
                . X . X X . . X . . . X . X . . . . . . . . . .
                 . X . . . . . X X X X . X . X X X X X X X . . .
                  . X . . X X . . . . . X . X . . . . . . X . . .
                   . X . X . X X X X X X . X . X X X X X X . X X .
                    . X . X . . . . . . . X . X . . . . . . X . X .
                     . X . X X X X X X X X . X . X X X X X X . X . X
                      . X . . . . . . . . . X . X . . . . . . X . X .
                       . X . . X X X X X X X . X . X X X X X X . . X .
                        . X . X . . . . . . . X . X . . . . . . . . X .
                         . X . X X X X X X X X . X . X X X X X X X . X .
                          . X . . . . . . . . . X . X . . . . . . X . X .
                           X . X X X X X X X X X . X . X X X X X X . . X .
                            . X . . . . . . . . . X . X . . . . . . . . X .
                             . X X X X X X X X X X . . X X X X X X X X X . .
    output: X
  - name: o-winds-against-sweep-2-turned
    input: |
      . . . . . . . . . . . . . . . . . . . . . O . .
       . O O O O O . . O O O O O O O O O O O O O . O O
        O . . . . O . O . . . . . . . . . . . . . O . O
         O . . . O . . O . O O . . O O O . . O O . O . O
          O . . . O . . O O . O . O . . O . O . O . O . O
           O . . O . . . . . O . . O O . O . O . O . O . O
            O . O . . O O . . O . . . O . O . O . O . O . O
             O . O O O . O . O . O O . O . O . O . O . O . O
              O . . . . O . O . O . O . O . O . O . O . O . O
               O . . O O . O . O . . O . O . O . O . O . O . O
                O . O . . O . O . . . O . O . O . O . O . O . O
                 O . O O O . O . O O O . O . O . O . O . O . O .
                  O . . . . O . O . . . O . O . O . O . O . O . .
                   O . . . O . . O . . O . O . O . O . O . O . O O
                    O . . O . . . O . O . O . O . O . O . O . O . O
                     O . O . . . O . O . . O . O . O . O . O . O . O
                      O . O O O . O . O . . O . O . O . O . O . O . O
                       O . . . O . O . O O . O . O . O . O . O . O . O
                        O . . O . . O . . O . O . O . O . O . O . O . O
                         O . O . . . O . O . . O . O . O . O . O . O . O
                          O . O O O . O . O O . O O . O . O . . O O . . O
                           O . . . O . O . . O . . . O . O . . . . . . . O
                            O O O O . . O O O . . . . O O . O O O O O O O .
                             . . . . . . . . . . . . . . . O . . . . . . . .
    output: O
  - name: x-winds-against-sweep-3
    input: |
      . . . . . . X X X . X X X X . . X X X X . . . X
       . . X X . X . . X X . . . X . X . . . X X . X .
        . X . X . X X . . . . . X . . X X . . . X . X .
         . X . X . . X . . X X . X X . . X X . X . . X .
          . X . X . . X . X . X . . X . . . X . X . . X .
           . X . X X . X . X . X . X . X X . X . X X . X .
            . X . . X . X X . X . X . X . X . X . . X . X .
             . X . X . . . . . X . X . X . X . X . X . . X .
              . X . X X X X . X . X . X . X . . X . X X . X .
               . X . . . . X . X . X . X . X X . X . . X . X .
                . X . . . X . . X . X . X . . X . X . X . . X .
                 . X . . X . . . X . X . X X . X . X . X X . X .
                  . X X . X X X . X . X . . X . X . X . . X . X .
                   . . X . . . X . X . X X . X . X . X . X . . X .
                    . . X . . X . . X . . X . X . X . X . X X . X .
                     . . X . X . . . X . X . . X . X . X . . X . X .
                      . . X . X X X . X . X X . X . X . X . X . . X .
                       . . X . . . X . X . . X . X . X . X . X X . X .
                        . X . . . X . . X . X . . X . X . X . . X . X .
                         . X . . . X X . X . X X X . X . . X . X . . X .
                          . X . . . . X . X . . . . X . . . X . X X . X .
                           . X . . X X . . X . . X X . . . . X . . X . X .
                            . X . X . . . . X . X . . . X X . X . X . . X .
                             X . . X X X X X . . X X X X . X X . . X X X . .
    output: X
  - name: o-winds-against-sweep-3
    input: |
      . . . . . . . . . . . . . . . . . . . . . . . O
       . . O O O O O O O O O O O . . . . . O O O O O .
        . O . . . . . . . . . . O O O O O O . . . . . .
         . O O O O O . O O . . . . . . . . . . . . . O O
          . . . . . O O . O . . O O . . O O . . . . O . O
           . O O . . . . . O . O . O . O . O . O O . O . O
            O . O O O O O . O O . . O O . . O O . O O . . O
             O . . . . . O . . . . . . . . . . . . . . . . O
              O O . . O O . . O O O O O O O O O O O O O O O .
               . O . O . . O O . . . . . . . . . . . . . . . .
                O . . O O O . . O O O O O O . O O . O O . . O O
                 O . . . . . O O . . . . . O O . O O . O . O . O
                  O . O O . O . . O O O O . . . . . . . O . O . O
                   O O . O O . O O . . . O O O O O O O O . O . . O
                    . . . . . O . . O O . . . . . . . . . O . . O .
                     . O O . . O O O . O O O O O O O O O O . . . O O
                      O . O O . . . . . . . . . . . . . . . . . . . O
                       O . . O O O O O O O O O O O O O O O O O O O O .
                        O . . . . . . . . . . . . . . . . . . . . . . .
                         O O . O O O . O O . O O . O O . O O . O O . O O
                          . O O . . O O . O O . O O . O O . O O . O O . O
                           . . . . . . . . . . . . . . . . . . . . . . . O
                            . O O O O O O O O O O O O O O O O O O O O O O .
                             O . . . . . . . . . . . . . . . . . . . . . . .
    output: O
  - name: x-winds-against-sweep-3-turned
    input: |
      . . X X X . . X X . X X X X . . X X X X X . . X
       . X . . X . X . X X . . . X . X . . . . X . X .
        . X . X . . X . . . . X X . . X . . X X . . X .
         . X . X X . X . . . X . . . . X . X . . . . X .
          . X . . X . X . . X . X X X . X . X X . . . X .
           . X . X . . X . X . X . . X . X . . X . . . X .
            . X . X X . X . X . X . X . . X . X . . . X . .
             . X . . X . X . X . X . X X . X . X X X . X . .
              . X . X . . X . X . X . . X . X . . . X . X . .
               . X . X X . X . X . X . X . . X . . X . . X . .
                . X . . X . X . X . X . X X . X . X . . . X . .
                 . X . X . . X . X . X . . X . X . X X X . X X .
                  . X . X X . X . X . X X . X . X . . . X . . X .
                   . X . . X . X . X . . X . X . X . . X . . . X .
                    . X . X . . X . X X . X . X . X . X . . . . X .
                     . X . X X . X . . X . X . X . X . X X X X . X .
                      . X . . X . X . X . X . X . X . . . . . X . X .
                       . X . X . . X . X . X . X . X . X X . X . . X .
                        . X . X X . X . X X . X . X . X . X . X X . X .
                         . X . . X . X . . . X . . X . X . X . . X . X .
                          . X . . X . X X . . X X . X X . . X . . X . X .
                           . X . X . . . X X . . X . . . . . X X . X . X .
                            . X . X X . . . X . X . . . X X . . X . X X . .
                             X . . . X X X X . . X X X X . X X X . . . . . .
    output: X
  - name: o-winds-against-sweep-3-turned
    input: |
      . . . . . . . . . . . . . . . . . . . . . . . O
       . O O O O O O O O O O O O O O O O O O O O O O .
        O . . . . . . . . . . . . . . . . . . . . . . .
         O . O O . O O . O O . O O . O O . O O . . O O .
          O O . O O . O O . O O . O O . O O . O O O . O O
           . . . . . . . . . . . . . . . . . . . . . . . O
            . O O O O O O O O O O O O O O O O O O O O . . O
             O . . . . . . . . . . . . . . . . . . . O O . O
              O O . . . O O O O O O O O O O . O O O . . O O .
               . O . . O . . . . . . . . . O O . . O . . . . .
                O . . O . O O O O O O O O . . . O O . O O . O O
                 O . O . O . . . . . . . O O O O . . O . O O . O
                  O . O . O . O O . O O . . . . . O O . . . . . O
                   O O . . O O . O O . O O O O O O . . O O O . . O
                    . . . . . . . . . . . . . . . . O O . . O . O .
                     . O O O O O O O O O O O O O O O . . O O . . O O
                      O . . . . . . . . . . . . . . . . O . . . . . O
                       O . . O O . O O . . O O . . O O . O O O O O . O
                        O . O . O O . O . O . O . O . O . . . . . O O .
                         O . O . . . . O O . . O O . . O . O O . . . . .
                          O O . . . . . . . . . . . . . O O . O O O O O .
                           . . . . . . O O O O O O . . . . . . . . . . O .
                            . O O O O O . . . . . O O O O O O O O O O O . .
                             O . . . . . . . . . . . . . . . . . . . . . . .
    output: O
  - name: x-serpentine-one-short
    input: |
      X X . X X X . X X X . X X X . X X X . X X X . .
       . X . X . X . X . X . X . X . X . X . X . X . .
        . X . X . X . X . X . X . X . X . X . X . X . .
         . X . X . X . X . X . X . X . X . X . X . X . .
          . X . X . X . X . X . X . X . X . X . X . X . .
           . X . X . X . X . X . X . X . X . X . X . X . .
            . X . X . X . X . X . X . X . X . X . X . X . .
             . X . X . X . X . X . X . X . X . X . X . X . .
              . X . X . X . X . X . X . X . X . X . X . X . .
               . X . X . X . X . X . X . X . X . X . X . X . .
                . X . X . X . X . X . X . X . X . X . X . X . .
                 . X . X . X . X . X . X . X . X . X . X . X . .
                  . X . X . X . X . X . X . X . X . X . X . X . .
                   . X . X . X . X . X . X . X . X . X . X . X . .
                    . X . X . X . X . X . X . X . X . X . X . X . .
                     . X . X . X . X . X . X . X . X . X . X . X . .
                      . X . X . X . X . X . X . X . X . X . X . X . .
                       . X . X . X . X . X . X . X . X . X . X . X . .
                        . X . X . X . X . X . X . X . X . X . X . X . .
                         . X . X . X . X . X . X . X . X . X . X . X . .
                          . X . X . X . X . X . X . X . X . X . X . X . .
                           . X . X . X . X . X . X . X . X . X . X . X . .
                            . X . X . X . X . X . X . X . X . X . X . X . .
                             . X X X . X X X . X X X . X X X . X X X . X X .
    output: none
  - name: o-serpentine-one-short
    input: |
      O . . . . . . . . . . . . . . . . . . . . . . .
       O O O O O O O O O O O O O O O O O O O O O O O O
        . . . . . . . . . . . . . . . . . . . . . . . O
         O O O O O O O O O O O O O O O O O O O O O O O O
          O . . . . . . . . . . . . . . . . . . . . . . .
           O O O O O O O O O O O O O O O O O O O O O O O O
            . . . . . . . . . . . . . . . . . . . . . . . O
             O O O O O O O O O O O O O O O O O O O O O O O O
              O . . . . . . . . . . . . . . . . . . . . . . .
               O O O O O O O O O O O O O O O O O O O O O O O O
                . . . . . . . . . . . . . . . . . . . . . . . O
                 O O O O O O O O O O O O O O O O O O O O O O O O
                  O . . . . . . . . . . . . . . . . . . . . . . .
                   O O O O O O O O O O O O O O O O O O O O O O O O
                    . . . . . . . . . . . . . . . . . . . . . . . O
                     O O O O O O O O O O O O O O O O O O O O O O O O
                      O . . . . . . . . . . . . . . . . . . . . . . .
                       O O O O O O O O O O O O O O O O O O O O O O O O
                        . . . . . . . . . . . . . . . . . . . . . . . O
                         O O O O O O O O O O O O O O O O O O O O O O O O
                          O . . . . . . . . . . . . . . . . . . . . . . .
                           O O O O O O O O O O O O O O O O O O O O O O O O
                            . . . . . . . . . . . . . . . . . . . . . . . O
                             . . . . . . . . . . . . . . . . . . . . . . . .
    output: none

# From `caddie gen hex-winner --count 160 --seed 1`, smallest first, less those that another tier has.
format: 1
cases:
  - name: lookalike-24
    input: |
      X
       X
        X
    output: X
  - name: sparse-134
    input: |
      X X X
    output: X
  - name: near-miss-12
    input: |
      O
       O
        O
         O
    output: O
  - name: near-miss-44
    input: |
      . X X X
    output: none
  - name: near-miss-51
    input: |
      .
       O
        O
         O
    output: none
  - name: winding-55
    input: |
      .
       .
        .
         X
    output: X
  - name: last-stone-99
    input: |
      X O
       X .
    output: none
  - name: last-stone-17
    input: |
      O X O .
       X . . O
    output: none
  - name: last-stone-38
    input: |
      X O
       O O
        O X
         O O
    output: O
  - name: dense-90
    input: |
      O
       O
        O
         X
          O
           O
            X
             O
    output: X
  - name: dense-106
    input: |
      O X
       O O
        O X
         X X
    output: X
  - name: near-miss-139
    input: |
      . . O .
       . . . X
    output: none
  - name: maze-27
    input: |
      X X X
       O O O
        O O O
    output: X
  - name: last-stone-37
    input: |
      O O X
       X X .
        . . O
    output: X
  - name: sparse-103
    input: |
      .
       .
        .
         .
          .
           .
            O
             X
              .
    output: X
  - name: last-stone-59
    input: |
      O O
       . O
        X .
         O O
          O O
    output: none
  - name: dense-132
    input: |
      X
       O
        X
         X
          O
           O
            X
             O
              X
               X
                X
    output: X
  - name: dense-35
    input: |
      X O O
       O O O
        O X O
         O X X
    output: O
  - name: lookalike-41
    input: |
      O O O
       O O O
        O O O
         X X X
    output: X
  - name: maze-100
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
    output: O
  - name: sparse-151
    input: |
      X X X
       . . .
        . X X
         . . .
    output: X
  - name: last-stone-154
    input: |
      X X O X
       X X X X
        X X . X
    output: X
  - name: dense-3
    input: |
      O X O
       X X .
        X X X
         X O X
          X X X
    output: X
  - name: sparse-23
    input: |
      . . .
       . . .
        . . .
         . . .
          . . .
    output: none
  - name: maze-48
    input: |
      X X X O X X X X X X X X X X X
    output: O
  - name: near-miss-71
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
    output: none
  - name: maze-122
    input: |
      X O X X X X X X X X X X X X X X
    output: O
  - name: sparse-9
    input: |
      .
       .
        .
         .
          .
           .
            .
             .
              .
               .
                .
                 .
                  .
                   .
                    .
                     .
                      .
    output: none
  - name: maze-57
    input: |
      . . . X O X . X . X
       . X . O X . . . . .
    output: O
  - name: near-miss-66
    input: |
      .
       .
        .
         .
          .
           O
            .
             .
              .
               .
                .
                 .
                  .
                   .
                    .
                     .
                      .
                       .
                        .
                         .
    output: none
  - name: sparse-97
    input: |
      . . O . X
       . O O . X
        O O . . X
         . O . . .
    output: O
  - name: dense-107
    input: |
      O O X X X X X
       O X X O O O X
        X X X O X X O
    output: X
  - name: last-stone-2
    input: |
      O
       .
        .
         O
          .
           .
            O
             .
              .
               O
                O
                 .
                  O
                   .
                    O
                     .
                      .
                       O
                        .
                         .
                          .
                           .
    output: none
  - name: dense-127
    input: |
      O X X O O X X O X X O X O O X O X O O X X O X
    output: O
  - name: dense-146
    input: |
      X X X X X X X X O O X O O X X X X X O O O O X
    output: O
  - name: sparse-111
    input: |
      X . . . X . . X
       X . X X X X X X
        X X . . O . X .
    output: X
  - name: last-stone-25
    input: |
      O O O X O
       O O O O .
        O O O O O
         . . . . O
          . O X O O
    output: O
  - name: last-stone-34
    input: |
      O O . O O
       O . . O .
        . O X O O
         O O O O O
          O O O . .
    output: O
  - name: last-stone-53
    input: |
      O . X O O
       X O . . O
        . X O . O
         . X O O .
          . . O X X
    output: O
  - name: lookalike-46
    input: |
      X X O X O O O O O
       . O O O O . . . .
        O X O X . . . . .
    output: O
  - name: winding-128
    input: |
      O . X
       O O O
        . . O
         . . O
          X X O
           X . O
            . . O
             O O .
              O . X
    output: O
  - name: maze-130
    input: |
      O . .
       O X .
        O O .
         . O X
          O . .
           O O O
            X X O
             . X O
              . . O
    output: O
  - name: maze-77
    input: |
      O O
       O O
        X X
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
    output: X
  - name: sparse-89
    input: |
      . . . X
       X X . .
        X X . .
         . X . .
          . X X X
           . O . .
            . . . .
    output: X
  - name: winding-116
    input: |
      X X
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
    output: X
  - name: maze-121
    input: |
      . . . . . .
       . . X X . .
        . X . X X .
         . X . . X X
          X X . . . .
    output: X
  - name: maze-14
    input: |
      O O
       O O
        O O
         O O
          O O
           O O
            X X
             O O
              O O
               O O
                O O
                 O O
                  O O
                   O O
                    O O
                     O O
    output: X
  - name: sparse-31
    input: |
      O O O .
       X O . .
        O O . .
         X X X O
          X X X X
           . . X O
            . . O X
             . O . .
    output: X
  - name: lookalike-152
    input: |
      . . . .
       O O O .
        . . O O
         . . . .
          . . . .
           . . . .
            . . . .
             . . . .
    output: none
  - name: dense-157
    input: |
      X O X X
       X O O O
        X X X O
         . O O X
          O O X O
           O X O O
            O X O X
             O O X O
    output: O
  - name: last-stone-21
    input: |
      . O O O O O . . . O .
       O . . O . . O . . . O
        O . . . . . . . O O .
    output: O
  - name: maze-105
    input: |
      . X X . . . O
       X . . . X O O
        . O O O O X .
         O X . X . . .
          O . X . . . .
    output: O
  - name: winding-81
    input: |
      X X . X X . X X . X X . X X . X X .
       . X X . X X . X X . X X . X X . X X
    output: X
  - name: winding-86
    input: |
      X X O X X X
       . X . X . .
        . X O X . .
         O X O X O O
          . X . X . O
           . X X X O .
    output: X
  - name: winding-88
    input: |
      O . X . X X X X . X . .
       O O O O O O O O O O O O
        . X . X X X . X X . X O
    output: O
  - name: lookalike-52
    input: |
      X X
       O O
        . .
         . X
          . X
           . X
            X X
             . .
              . .
               . .
                X X
                 X .
                  . .
                   . .
                    . X
                     . X
                      . X
                       X .
                        . X
    output: X
  - name: maze-54
    input: |
      O O X X X . O X X X X O O . X X X . X
       X X O O X X X . O O X X X X . . X X .
    output: X
  - name: lookalike-43
    input: |
      . X . X
       . X . .
        X X . X
         X X . .
          . . . O
           X X O X
            O O X X
             . X . X
              X . . X
               X X X X
    output: X
  - name: last-stone-82
    input: |
      . X . X X
       O . O . X
        . . . . X
         X X . O X
          . . X X X
           . X . . X
            O X X . O
             X O . . .
    output: X
  - name: sparse-141
    input: |
      . X . . . . . O X .
       . . X . . . . . . .
        X . O . . . . . . .
         . . . O . . . O . .
    output: none
  - name: lookalike-143
    input: |
      . . O .
       . O O O
        O . . .
         . . . .
          . . . .
           . . . .
            . . . .
             . . . .
              . . . .
               . . . .
    output: none
  - name: winding-26
    input: |
      X X X X X X .
       . O . O . X .
        O X X X X X .
         . X . O . O O
          . X X X X X .
           . . . . . X X
    output: X
  - name: sparse-33
    input: |
      X . . . X .
       . O . . . .
        . O X . . O
         O X . . O .
          . O . . . X
           . . . . . .
            X X . . X .
    output: none
  - name: dense-36
    input: |
      X X X
       X X X
        X O X
         X O O
          O X O
           O X O
            O X X
             X X X
              X X O
               X X X
                O O O
                 O O .
                  X X X
                   X O O
    output: X
  - name: winding-73
    input: |
      . . . . . . O
       . . X . . . O
        O O O O O O O
         O . . X . . .
          O O O O O O O
           . . X . X X O
    output: O
  - name: winding-110
    input: |
      O X X . . X X . X . . . . X
       O O O O O O O O O O O O O O
        . X . . X X . X . X X . X O
    output: O
  - name: sparse-159
    input: |
      . . O O O O
       X X . . O X
        . . O X O .
         . . X O O .
          X O . . O O
           . O O O . X
            O . O X . X
    output: O
  - name: winding-8
    input: |
      X X . X X X . X X X .
       . X . X . X . X . X .
        . X . X . X . X . X .
         . X X X . X X X . X X
    output: X
  - name: sparse-133
    input: |
      . . O . .
       . O O O .
        . . O . .
         . . O . X
          . O O O .
           . . . O O
            . . . O .
             . . O X .
              . . O O .
    output: O
  - name: sparse-144
    input: |
      X X X X . O . O . . X X X X X
       X X . X . . . X X X . . X . X
        . . . X X X X X X . O . X . .
    output: X
  - name: near-miss-15
    input: |
      O . .
       O O .
        . O O
         . . O
          . . O
           . . O
            . O .
             O . .
              O . .
               O O .
                . O O
                 . O .
                  . O .
                   . O .
                    . . .
                     . O O
    output: none
  - name: near-miss-58
    input: |
      X X X X X . X X X X X X X X X X X X X X X X X X
       X X X X X O O X X X X X X X X X X X X X X X X X
    output: none
  - name: dense-60
    input: |
      X . O O X O X O O X X . X X X X X O . O O O O O
       X X O . X X X O O X X O O O O O X O O O O X O .
    output: O
  - name: maze-84
    input: |
      O O O O O O O O O O O X
       X X O O O O O O O X X O
        O X X O O O O X X O O O
         O O X X X X X O O O O O
    output: X
  - name: last-stone-153
    input: |
      X O . X
       . O X X
        X . X X
         X . X .
          X O X X
           X X . .
            . X X X
             . . . X
              X . X X
               X . X X
                X . . X
                 . . O X
    output: X
  - name: dense-118
    input: |
      X O O X X X X
       X X O O O X X
        X X O X O X X
         O O X X X O X
          X O X X X O X
           X O X O O O X
            O O X O O X O
    output: O
  - name: near-miss-62
    input: |
      X X O X X X X X X X
       X X O O O X X X X X
        X X X X O O O X O O
         X X X X X X O O X O
          X X X X X X X X X X
    output: X
  - name: sparse-68
    input: |
      . O X X .
       . . X . O
        . . . . O
         . . . O O
          O O . . .
           . O . . .
            . . . . .
             X . . O .
              X . . . .
               X . . . .
    output: none
  - name: maze-145
    input: |
      X X X O X X X O . X
       O O X X O O X O X O
        . . O O . O X X . .
         . O O . O O . . . .
          . . O O . . O . . O
    output: X
  - name: maze-7
    input: |
      X X . . . . . . O
       X . X . . . . X O
        . . O O . X X O .
         X O X O O . O . .
          O . . X O O . . .
           O X . . . . . . .
    output: O
  - name: last-stone-61
    input: |
      . X O . . . O . .
       . O X . O X O X X
        . . O X X O X . .
         O O X O . O O . O
          . O . O O . . O .
           O O . O . . X . .
    output: O
  - name: lookalike-142
    input: |
      O O O X X O O O O
       O O O O X O O O O
        O O O X O O O O O
         O O X X O O O O O
          O O O X X X O O O
           O O O O O X O O O
    output: O
  - name: near-miss-10
    input: |
      X X O O O X X X X X O
       O X . O X O O O O X O
        O O X X O O O O O X O
         O O O O O O O O O X X
          O O O O O O O O O O O
    output: none
  - name: last-stone-65
    input: |
      . X . X X X .
       . X O X . X .
        X X X . X X .
         . O X X O . O
          . O . X X X X
           . O . X X X .
            X X . . . O X
             X X . O X X .
    output: X
  - name: near-miss-150
    input: |
      . X . . . O X
       O X O O O X O
        . X . . X . .
         . X X O X X O
          . . X O O X .
           O X . X X O .
            . X X O O . O
             . . O O O . .
    output: none
  - name: dense-32
    input: |
      O X X
       X O O
        . X .
         O X .
          X . .
           . X X
            O O .
             O O .
              X X X
               . . O
                . O O
                 O X O
                  X X O
                   O O X
                    . O O
                     X X O
                      O X X
                       O X O
                        O . O
                         X O X
    output: X
  - name: near-miss-96
    input: |
      . . O
       . X O
        . . O
         X O X
          O O .
           X O O
            . O O
             X O O
              X O O
               . . O
                . . O
                 . O X
                  . O .
                   . O X
                    O . .
                     O O X
                      . O .
                       . O X
                        . O O
                         . . O
                          . . X
    output: none
  - name: sparse-102
    input: |
      . X . . O . X
       O X . . . . .
        . . . . X . .
         . . O X X X O
          X O X . . X X
           . O . X X O .
            . . X X . . .
             O O . . X X .
              . X X O . . .
    output: none
  - name: last-stone-104
    input: |
      X . . O X O X X
       . . . O . . . X
        X X X X X X X X
         X O X . . . X .
          . O . . . . . .
           . . O X . . O .
            . X . . . . X .
             . X X O . . . .
    output: X
  - name: last-stone-126
    input: |
      X O . X . X
       . O X X . .
        X . O X O .
         X . O . . X
          X X O . X X
           . . O . . O
            . X . . X O
             X X X X X .
              . X O . X X
               . X . X . X
                X . X . X .
    output: X
  - name: sparse-131
    input: |
      . . . . . . . O . . .
       . X . . X . . X . . .
        X . . . . . . X . . .
         . X . . . . . . . . .
          . O . . . . . . . . X
           . . . X . . . . . . .
    output: none
  - name: near-miss-69
    input: |
      . . . . . . . . . .
       . . O O . . . . . .
        . . O . . . . . . .
         . . O O . . . . . .
          . . O O O . . . . .
           . . . O . . . . . .
            . . . O . . . . . .
    output: none
  - name: sparse-5
    input: |
      . . . O O . O X .
       . . . O . X O . .
        . . O O O O O . .
         . O . . O . O . .
          . O . . . O . . .
           . O . . . O O . X
            X . . . . . O . .
             . . O O . O . . .
    output: O
  - name: dense-42
    input: |
      X O X X X O
       O X O X X X
        X O X O X X
         X X X X X O
          X X O X X X
           X O X X X X
            X X O X O X
             X X O X X X
              X X X O X O
               X X X X X O
                X X X X X O
                 X X X O X X
    output: X
  - name: sparse-91
    input: |
      . . . . . . . X
       . X . . . X . .
        X . . . X O O .
         O O . . . X . .
          . . . . . . . .
           . X . . . . X .
            . . O . . . . O
             . . . . . . . .
              . . . . . . . .
    output: none
  - name: lookalike-113
    input: |
      O . . . . . . .
       O . . . . . . .
        O . . . . . . .
         O O . . . . . .
          O . . . . . . .
           O . . . . . . .
            . O . . . . . .
             . . O . . . . .
              . O O . . . . .
    output: none
  - name: winding-16
    input: |
      O . X . . . .
       O . O O O X .
        O X O . O . .
         O . O X O X .
          O X O . O . .
           O . O . O X .
            O X O X O X .
             O . O . O . .
              O . O . O . .
               O O O . O O O
                . . . X X . O
    output: O
  - name: near-miss-64
    input: |
      O O O O O O O
       O O O O O O O
        X X O O O O O
         O X O O O O O
          O X O O O O O
           O X O O O O O
            O X O O O O O
             O X O X X X O
              O X X O O X X
               O O O O O O .
                O O O O O O O
    output: X
  - name: last-stone-47
    input: |
      X O O O . . O . . .
       O . O X O . O . . .
        . . . X X . O . O O
         . O . O . . O O . .
          . O . O O O O O X O
           X O O . O . O . X .
            O X . O . . O O . .
             . O O . . O O . . .
    output: O
  - name: lookalike-149
    input: |
      . . . . . X X . .
       . . . . . X . . .
        . . . . X X X X .
         . . . . . . X . .
          . . . . . X . . .
           . . . . X X X . .
            . . . . . . X X X
             . . . . . . . . X
              . . . . . . . . X
    output: none
  - name: dense-108
    input: |
      X X X O O O X
       O X O X O O O
        O O O O O X X
         X O X X O X X
          O X X O X O O
           O X O O O X O
            O X O O O O O
             X O O X O O O
              O O O O X O X
               O O O O X X X
                X O X X O X O
                 O O O O X O O
    output: O
  - name: dense-129
    input: |
      O O O X X X X X O X O . O O O X O
       O O O O X O O X X X O O . O O O O
        O O O O X O O O X X X O O O X X O
         X O O O . O X O O O O X O O O X O
          . . O O O X O X O X X O O O X O O
    output: O
  - name: near-miss-94
    input: |
      . . . O . O O .
       O . O O O . O .
        O X . . O . . .
         . X O . . O . .
          . X X X X X O O
           . . O . . X O .
            O . . O . X O .
             O O . . O X . O
              . . O O . X O .
               O O O . X . . O
                . . . O X X X X
    output: none
  - name: maze-148
    input: |
      . O . O . . O . . . O X X X . . . . . X X .
       X X O . . . . O . X X O . X . O . . X . X O
        . X X O O O O X X . O . X O . O O O X O X .
         . . X X X X X O . . . O X X X X X X . . X X
    output: X
  - name: lookalike-83
    input: |
      O O O O O O O O X
       O O O O O O O O X
        O O O O O O O X O
         O O O O O O O X X
          O O O O O O O X X
           O O O O O O O O X
            O O O O O O O O X
             O O O O O O O X O
              O O O O O O X X O
               O O O O O O X O O
    output: O
  - name: sparse-147
    input: |
      X . . . . . .
       . . . . X . .
        . . . . . . .
         . . . . . . .
          . . . . . . .
           X . . . . . O
            . . . . . O .
             . . . . . . .
              . . . . . . .
               . . . . . . .
                . . . . . . .
                 . . . . . . .
                  . . . . . . .
    output: none
  - name: near-miss-125
    input: |
      . . . . . . . . . . . .
       . . . . . . . . . . . .
        . . . . . . . . . . . .
         . . . . . . . X . X X .
          . . . . . . . X X . X X
           . . . . . X . . . . . .
            . . . . X . . . . . . .
             X X X X . . . . . . . .
    output: none
  - name: winding-135
    input: |
      X X . X X X . .
       . X . X . X . .
        . X . X . X . .
         . X . X . X . .
          . X . X . X . .
           . X . X . X . .
            . X . X . X . .
             . X . X . X . .
              . X . X . X . .
               . X . X . X . .
                . X . X . X . .
                 . X X X . X X X
    output: X
  - name: last-stone-45
    input: |
      X X X X O X . X X X X
       X X X . X O X . X X O
        X X X X X O . . O X X
         X X . X O X X X O X X
          X X X X X O . X X . X
           X X X X O X O X X . X
            X X X X X . X . X X X
             . X X . X O O X X O X
              X X . X . . X . . . X
    output: X
  - name: dense-137
    input: |
      O . X O X X X O O
       X O . O O O O O X
        X X O O . O X X .
         . X X O . . X X O
          X X X X O O O X .
           X O X X . O X O .
            O . O X X O . O .
             O . X X O . X X X
              X X . . O X X O X
               O O X O O O X O O
                X . . X X X X X X
    output: none
  - name: winding-158
    input: |
      O . X X X X X X X X X X X X X X X
       . X . . . O . O O . . . . . . . .
        O X . . . O O . . O . . . O O . O
         . X O . O . . . . . . . . . O O .
          . X O O . O O . . O O . . O . . O
           X X O . . . O . O . . O . . . O .
    output: X
  - name: sparse-80
    input: |
      X X . . X X X X O O . .
       . . O X X . . . . . X .
        . O X . . O . . . X . .
         . . . X . O . . . . O .
          X . . X O . X X . . . .
           X O . . . . . X . X . .
            O . . . . . X X . X X X
             . . . X . . . O . X . .
              X O . . X . . . . . X .
    output: none
  - name: sparse-95
    input: |
      . . O O . X . O O
       . . . O . . X . O
        . . O . O X X . O
         . . . O . O O O X
          . . O . . . X X .
           . . X O . . . O O
            O O X O . . . . .
             . O X . . . . . X
              . O X X . . . X O
               . X O . . O . . .
                . . . . O . . . .
                 . . . . X O O O O
    output: none
  - name: dense-138
    input: |
      O O O X O O X O O O O X
       O O O X O X O O X O O X
        O O O O O O O O X X X X
         O O O O O O O O O X O X
          X O X X O O X O X O X X
           O O O X O O O X X X O O
            O O O X O O O O O O X O
             X X X O X O O X X O O X
              X O X O X X X X O X O X
    output: O
  - name: near-miss-40
    input: |
      . O X . .
       X O . . X
        . O . . .
         O X . . .
          O O O X .
           X . . X .
            . . O X .
             . O . . .
              X O X X X
               . O . . .
                O . . X X
                 O . X X .
                  O . X . .
                   O O X . .
                    . O . . .
                     . O O . .
                      . . O O .
                       . X . O O
                        . X . X O
                         . O O X O
                          O . O O .
                           O . . X .
    output: none
  - name: sparse-70
    input: |
      . . . O .
       . X . . .
        O X . . .
         . . . . O
          . . . . .
           . X O . .
            . . O . X
             . . X . .
              X O O . X
               X X . O .
                . X X X .
                 O X O O X
                  . X . X .
                   . . . X .
                    . X . . .
                     . . O . O
                      . . . . O
                       X O O X X
                        O . . O .
                         . X . . .
                          . . . . .
                           . O . . .
    output: none
  - name: maze-140
    input: |
      . . . . . . X . . X O
       . O O O O O O O . O O
        O . X . . . X O O . .
         O . . X X . . . X . X
          O . X . . . X . . X X
           O O . X X X . . . . X
            X O . . . . . . . X .
             O X X . X X . X X . .
              O X . . X . . X X . .
               O . X X X . X . . X X
    output: O
  - name: dense-50
    input: |
      X X X O O O O X X . X X
       X O X O O O X O O O O O
        O O O X O X X O O X X X
         X . O O X X X X X O O X
          O X O O X X . X X X X .
           X O X O X . O . X X O .
            O X O X O X O X O X O X
             O X X O X X O X X X O X
              X O X X X X O X X X X X
               O X X X X . X O O O X X
    output: X
  - name: near-miss-124
    input: |
      O X . X X X . . . .
       . X X . . X . . . .
        . . . . . X . . . X
         . . . . . X X X X .
          . . . . . . . X . .
           . . . . . . . . . .
            . . . . . . . . . .
             . . . . . . . . . .
              . . . . . . . . . .
               . . . . . . . . . .
                . . . . . . . . . .
                 . . . . . . . . . .
    output: none
  - name: last-stone-87
    input: |
      . . O O O . O O O O .
       O . O . . O O . O . .
        . . . O O O O . . O .
         O O . . O O . . O . O
          O O O O . O O O . . O
           O . O O . O . X O X O
            O O . O . . . O O . O
             O O O . O O O O O . O
              . . O O . . . . O O O
               . O O . . O . O O . .
                O . O O O O O . . . .
                 X O . . . . . . . . .
    output: O
  - name: sparse-39
    input: |
      O . . . . .
       O . . . O .
        . . . O X O
         O . . . O .
          . O X O . X
           O . . . . .
            . X . . X .
             O . . . X .
              X O . . . .
               X . . . O .
                . . . O . .
                 . O . X . X
                  X X X X X X
                   . . . . . O
                    . O O . . .
                     . . . . . .
                      . . . . . O
                       X . X . O .
                        . . . . . .
                         . . . . . .
                          X . . . . O
                           . . . O . .
                            . . . . O .
                             . O . . . .
    output: X
  - name: winding-112
    input: |
      X X X X X O X X X X X X X X X X
       X O O X X O O O O O O O O O O O
        O X O X X X X X X X X X X X X O
         O X O X X X X X X X X X X X X O
          O X O X X X X X X X X X X X X O
           O X O X X X X X X X X X X X X O
            O X O X X X X X X X X X X X X O
             O X O X X X X X X X X X X X X O
              O X O O O O O O O O O O O O O X
               O X X X X X X X X X X X X X X X
    output: O
  - name: dense-56
    input: |
      O O O X O X X X X X X O X X O X X O X X O X X
       X O X O O X X X X O X X O X X X X X O X X X X
        X X X O X O O X O O O O X O X O O X O O X X O
         X X O O O X X O O O X O O X X X O X X X X X X
          O X O O O X X X X O X X X O O O X X X X X X X
           O X X X O X X X O X O X O O O X X O X X O X X
            O X X X O X X X O X O X O X O X X O X O X X O
    output: O
  - name: winding-18
    input: |
      X X . X X X . X X X . X X X . X X X .
       . X . X . X . X . X . X . X . X . X .
        . X . X . X . X . X . X . X . X . X .
         . X . X . X . X . X . X . X . X . X .
          . X . X . X . X . X . X . X . X . X .
           . X . X . X . X . X . X . X . X . X .
            . X . X . X . X . X . X . X . X . X .
             . X . X . X . X . X . X . X . X . X .
              . X X X . X X X . X X X . X X X . X X
    output: X
  - name: sparse-85
    input: |
      . O . X O X O O O . . . . .
       . . O . . . . O O . O X . O
        O . . . . . . O O . . O . .
         O O . O . O X O . . . O . .
          . . X O . . X O O O X . X O
           . O . X . O . . O . . . . .
            . O X . . . . O O . . . O .
             . . . . . . . O O O . O O O
              . O . . . . . . O . X . . .
               X O O . O . O X O . X . . .
                . X . . . . . O . O O X . .
                 . . . . . . . O . . . . . X
                  . . . . . . . O O . . . . .
    output: O
  - name: sparse-120
    input: |
      . . . . . . . . . . .
       . . . . . . . X . . .
        X . . . . . . . . . .
         . . . . . . . . O . .
          . X . . O . O . . . .
           X X X O . X . . . . .
            . . X . . . . . X X .
             . . X O . . . X . X X
              . . X X . X X O O . X
               . . X X X . . . . . O
                . X . . X . O . . . .
                 . . . . . . . X . . O
                  . . . O . X . . . . .
                   . . O O . . . . O . .
                    . . . . . . O . . . .
                     . . . . . . . . . X .
                      . . . . . O . . . . .
    output: X
  - name: winding-29
    input: |
      O . . . . . . . . . . . .
       O O O O O O O O O O O O O
        . . . . . . . . . . . . O
         O O O O O O O O O O O O O
          O . . . . . . . . . . . .
           O O O O O O O O O O O O O
            . . . . . . . . . . . . O
             O O O O O O O O O O O O O
              O . . . . . . . . . . . .
               O O O O O O O O O O O O O
                . . . . . . . . . . . . O
                 O O O O O O O O O O O O O
                  O . . . . . . . . . . . .
                   O O O O O O O O O O O O O
                    . . . . . . . . . . . . O
    output: O
  - name: lookalike-119
    input: |
      O O O O O O O O O O
       O O O O O O O O O O
        O O O O O O O O O O
         O O O O O O O O O O
          O O O O O O O O O O
           O O O O O O O O O O
            O O O O O O O O O O
             O O O O O O O O O O
              O O O O O O O O O O
               O O O O O O O O O O
                O O O O O O O O O O
                 O O O O O X O O O O
                  O O O O O X X X O O
                   O O O O X X O O X X
                    O O O O X O O O O O
                     O X X X X O O O O O
                      X X O O X O O O O O
                       O X O O O O O O O O
                        O O O O O O O O O O
                         O O O O O O O O O O
                          O O O O O O O O O O
    output: O
  - name: lookalike-160
    input: |
      . . . . . . . . . . . . . . O . . . . . .
       . . . . . . . . . . . . . O O . . . . . .
        . . . . . . . . . . . . . . O . . . . . .
         . . . . . . . . . . . . . . O O . . . . .
          . . . . . . . . . . . O O O O . . . . . .
           . . . . . . . . . . . O . . . . . . . . .
            . . . . . . . . . . . O . . . . . . . . .
             . . . . . . . . . . . O O . . . . . . . .
              . . . . . . . . . . . O O . . . . . . . .
               . . . . . . . . . . . . O . . . . . . . .
    output: O
  - name: near-miss-76
    input: |
      O O O O O O O O O
       O O O O O O O O O
        O O O O O O O O O
         O O O O O O O O O
          O O O O O O O O O
           O O O O O O O O O
            O O O O O O O O O
             O O O O O O O O O
              O O O O O O O O O
               O O O O O O O O O
                O O O O O O O O O
                 O O O O O O O O O
                  O O O O O O O O O
                   O O O O O O O O O
                    O O O O O O O O O
                     O O O O O O O O O
                      O O O O O O O O O
                       O O O O O O O O O
                        O O O O O O O O O
                         O O O O O O O O O
                          . X X O O O O X O
                           O X X X X X X X X
                            O O O X X X O O O
                             O O O O O O O O O
    output: none
  - name: maze-22
    input: |
      . . X O . X . . . . .
       . . O O . . . O O . .
        X O . . . O O X O . X
         O X . X O . . O X . X
          O . O O . O O . . X .
           O O . . O X . X X . .
            X . . X O . . . . . X
             . X . . O X X . . X X
              . . X O . . . X . . .
               X . . O X . X X X X .
                X X X O X . . X . X X
                 X X O X X . . . . . .
                  . . O . X . . X X X .
                   . O . . . X . . X X X
                    X O . . X . . . . . .
                     X O X . . . . . . . .
                      O . X X . X . X . X X
                       O . . . . . X X X . X
                        O O X O O . X X . . .
                         X O O . O . X X . . X
                          . . X O X . . . X . .
    output: O
  - name: winding-75
    input: |
      . X X X . O X X X X X X X
       X O O X X O O O O O O O O
        O . O X X . X . . X X X O
         O . O X X . X . . X . . O
          O . O . X X X . X . . . O
           O X O . X X . . . X X X O
            O . O . . . X . . . . . O
             O . O . X . X X . . X X O
              O . O X . . X . . X . X O
               O . O . . X . . X X X . O
                O X O X . X . . X . . X O
                 O . O . . . . . X . . X O
                  O X O . . . X X . X X . O
                   O . O . X . . X X X X X O
                    O X O . . X X . . . . X O
                     O X O . X . . . X . X O .
                      O X O O O O O O O O X O O
                       O X X . . . X . . O X . O
                        O O O O O O O O X O O O X
                         X . X . X X X O X X . . X
    output: O
  - name: winding-4
    input: |
      X X O X X X O X X X O X X X O
       O X O X O X O X O X O X O X O
        O X O X O X O X O X O X O X O
         O X O X O X O X O X O X O X O
          O X O X O X O X O X O X O X O
           O X O X O X O X O X O X O X O
            O X O X O X O X O X O X O X O
             O X O X O X O X O X O X O X O
              O X O X O X O X O X O X O X O
               O X O X O X O X O X O X O X O
                O X O X O X O X O X O X O X O
                 O X O X O X O X O X O X O X O
                  O X O X O X O X O X O X O X O
                   O X O X O X O X O X O X O X O
                    O X O X O X O X O X O X O X O
                     O X O X O X O X O X O X O X O
                      O X O X O X O X O X O X O X O
                       O X X X O X X X O X X X O X X
    output: X
  - name: lookalike-123
    input: |
      . . . . . . . . . . . . . . . . . . .
       . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . .
         . . . . . . . . . . . . . . . . . . .
          X X . . . . . . . . . . . . . . . . .
           . X X X X X . . . . . . . . . . . . .
            . . . . . . X . . . . . . . . . . . .
             . . . . . . . X X X . . . . . . . . .
              . . . . . . . . . . X X . . . . . . .
               . . . . . . . . . . . . X . . . . . .
                . . . . . . . . . . . . . X . . . . .
                 . . . . . . . . . . . . . . X X X X .
                  . . . . . . . . . . . . . . . X . X X
                   . . . . . . . . . . . . . . . . . . .
                    . . . . . . . . . . . . . . . . . . .
                     . . . . . . . . . . . . . . . . . . .
    output: none
  - name: sparse-63
    input: |
      . . . . . X O . . . . . . X X X . X X O . .
       . . . O . . O . . . . X X X X X X . X . . .
        . . O . . . . . . . X . . . . . X . X . . .
         O . . . O O . . . X . . . . . . O . X X X X
          . . X X X X . O X . . . X . X . X . X . . .
           X X . . . X X X . . . . X O X . . . . . . .
            . . . . O X X . . . . . . . . . . . . . . .
             O . . . . O . . O . . . . . . . . . O . . .
              . . . . . . O . O . . . . . . . X . . . . X
               . . . . . . . . . . O . O . . . X . . . . O
                . . . . . . . . . . . . . . O . . . . . . .
                 . . X O . . . . . . . . . . . X . . . . . X
                  . X O . . . . O X . . . . . X . . . O . . .
                   X . . . . . . O . . X . O . . . . O X . . X
                    . . . . . . . . O . X . . . . . . . O . . .
                     . . . . . . . . . . . . O . . . O . . . . O
    output: X
  - name: last-stone-74
    input: |
      . O O X O O X O . O O O X O O O .
       . . X O . O O O O . . . O . O O .
        O O . O . O O O O O . O O O . O .
         O O O O O O . O . O O . O O O O O
          O O O O O O . O O . O O O O O O O
           O O O X X O O O O O O . . O O O .
            O O O O O . O O O O O O . O O O O
             O O O O . X O X O . O . . O O O O
              O X O O O O O . X O X . O O O X .
               O O O . . . O X O O O . O O O O .
                . O . X . O . O O O O . . O O . .
                 . O O . O . O . O O X O . O . O O
                  O O O O O . O . O X . O O . . . O
                   . . O O . X O . . . O O O O O . .
                    X O O O O O . O O . O O . O . X .
                     . O O . . X O X O O O O O O O O .
                      . . O . . O X O O O O O O O O O O
                       O . . X O . O O . O O . O O O . O
                        O O O O . . X O . O O O O O O . O
                         . O . O O . O O . O O O O . O . .
                          . O . O O O . O O O . O O O . O O
                           . O O O O O . O . X O O O O O . O
    output: O
  - name: dense-109
    input: |
      O O O O O O O O X O X O X O O O X O X X . X X O
       O O X X O X O X O X X O X O X O O O O X O O O O
        O O X X X O O O X X X X O X O O O O X O X X O X
         X X X O O X X X X X O X O O X X O O X X O X X X
          O O O O O O X O O X O X X X X O X O X O X O X O
           X O X X O X X X X O O X X O O O X X X O O X O O
            X X X O O O X X X O X X O O X O O O O . X O O X
             X X X O X O O X X X O O X X X O O X X X O O X X
              O O O O X O X X X X X O X X X O O X X O O X O X
               O O X O X X X O X O X X X O X X O X X O X X O O
                X O O . O X O O O X X X O X X X X X X X X X O O
                 O O X O X X X O O O O O O X X O X O O O O X X X
                  X X O X O X X X X X O X X X X X O O X O . X X X
                   X X X O X O X X O X X X O X X X O X O X X O O O
                    X O X O X O X O O X O O X X X O O X O O O X O O
                     X X O X O O O O X X X O X . X X X O O X X O O O
    output: X
  - name: near-miss-79
    input: |
      X . . O O X X . X X . . . . . . . X X X . . .
       X . . O . X . X X . X . X X . . X . X . X X .
        . . X O . . . X X X X . . . . . . . . X . . X
         X . . O O X . . . . . . . X . . . . . . . . .
          X X . O . . X . . . X . . . . . . . . . . . .
           X X O X . . X . . X . . . X . . . X . . . X X
            X O O O X . . X . X . . X . X . . . . X . . .
             . X O X X . X . . X X . . X . . . . . X . . X
              . O . . . . . X X . . X X . . X X . X X X . X
               O O O O X X X . X . X . X . . X . . . . . X .
                X . O . . . . . X X X . . . . X . . X . . . .
                 X . O . X . . . . . . . X . . . . . X . . X .
                  . O . . X X . X . . . X . X . X . X X X X . .
                   O . . . X . . X . . X . . . . X . . . . . X .
                    O O X . X . X X . X . . . X . X . X X . . . .
                     X O O O . . X . . X . . . . . X X X X . X X .
                      . . X O . . . . X X . X X X . . X . . X . X .
    output: O
  - name: winding-92
    input: |
      X X X X X X X X X X X X X X X X X X X X X X X O
       O O O O O O O O O O O O O O O O O O O O O O X O
        O X X X X X X X X X X X X X X X X X X X X X X O
         O X O O O O O O O O O O O O O O O O O O O O O O
          O X X X X X X X X X X X X X X X X X X X X X X O
           O O O O O O O O O O O O O O O O O O O O O O X O
            O X X X X X X X X X X X X X X X X X X X X X X O
             O X O O O O O O O O O O O O O O O O O O O O O O
              O X X X X X X X X X X X X X X X X X X X X X X O
               O O O O O O O O O O O O O O O O O O O O O O X O
                O X X X X X X X X X X X X X X X X X X X X X X O
                 O X O O O O O O O O O O O O O O O O O O O O O O
                  O X X X X X X X X X X X X X X X X X X X X X X O
                   O O O O O O O O O O O O O O O O O O O O O O X O
                    O X X X X X X X X X X X X X X X X X X X X X X O
                     O X O O O O O O O O O O O O O O O O O O O O O O
                      O X X X X X X X X X X X X X X X X X X X X X X O
                       O O O O O O O O O O O O O O O O O O O O O O X O
                        O X X X X X X X X X X X X X X X X X X X X X X O
                         O X O O O O O O O O O O O O O O O O O O O O O O
                          O X X X X X X X X X X X X X X X X X X X X X X O
                           O O O O O O O O O O O O O O O O O O O O O O X X
    output: X
  - name: last-stone-20
    input: |
      O O O O . X O O X O O O . . O O O O O O O O X
       . O O O . O . . O O O . O O . . O O . . . O .
        O O O O O . O . . . O . O O . . . X . O . O O
         . . . O X O O O . X O . O O O O O O . O O . O
          . O O . . O O O . . . . . . . O O . O O . . .
           O X O . . . O O . . . O O . . O . X O O X O X
            X X . O X O . O O O . O O X . . O . O . X O O
             X O X . . O . . O . O O O O O O O X . O . . O
              . . X . O . O . . O . O . O . O X X . O O O O
               O O O . O O O . X . X . O . X . O . . . O O O
                O O O X X . O . O O . O O . O X . O O . O O O
                 O X O . O O . O . O . X O O O O O . X O . O .
                  O X O X O . O O . . . O O . . O . O O O O O O
                   O . . O X O O . O . O . O O . . O . O . O O O
                    . O X O . . O . . . O O . O O O . O . O O O O
                     O . O O . . X . O O . . O X O O . X . . O O .
                      X O O O . O O O O . O O O . . O O . O . O . .
                       X . O O O O . O . . . O X O . O O . O O O O O
                        . O . . O O O O O . O X O O O . O . X O . . O
                         O . O O . . O O O . X . O . O O O O X O . O X
                          . . . O O O O O . O . O O X . . . O . O . O .
                           . O O X O O . X O O O O O O O O . O O O O O .
                            X O O O X O X O O O O O O O . O . O O O . . O
    output: none
  - name: dense-78
    input: |
      X X X X X X O X X O X O X X O O X X O O O X X
       X O X O O O X O X X X O X O X X X X O X X X O
        X X X O O O X O O X X X X X X X X X X O O O X
         X X X O O O O X X X X X O X O O O O O O X X X
          X X O O O O X O X . X O X X O X X X X X X O O
           O X X X O X O X X O X O X X X O X X O X X X X
            X X X O O O O O X X O X O X O X O X X O X X O
             X X O O X X O X X X O O X X X X O O O O O X O
              X X O O O X X X O X X O X . X X X X O X O O O
               X X O X O X O X X X X O X X O O X O O O O X O
                X O X O X X O X O X X X X X X X X X O X X X X
                 O O X X O X X O O O X O O X . O X X X O X X X
                  O X O X X X X O X X X X O X O X O O X X X X X
                   X O X X O O X X O X X X O O X X O X X X X X X
                    X X X X O X O O O X O O X O X O O X X O X X X
                     X X X X O X X X X O X X X O X X X X X X X X X
                      X X X X O O X X X X O X O O O O O O X O O X O
                       X X O X O X O O X X O X X O X O X X X X O X X
                        X O O X X X X O X O X X X X O X X X X O O X X
                         O O X O O X X X X X X X X X O O O X O O X O X
                          X O O O X O X O X O X X X X X X X X X O X X X
                           X O X X X X X X . X X X O X X O X X O O O O X
                            X X O X O X O X X X X X O X X X O X O O X X X
    output: X
  - name: last-stone-1
    input: |
      . X O X . X . X . . . . O O O . O X O O O O O .
       X O O . O . O O O O . O X . O . X . . O O O O O
        . . O O . . . O . O X O O X O O O O O O . . . X
         X O X O O X O O . . O . X O . O . O O X . O . .
          . O X O O O . O O . X O O O . X O . O O O O . .
           O . . . . O . O O O O . O O O O X . . O O O O X
            . X . O O O O X X O X X . . . O O . O O O O O .
             . O O . . X . . O O . . . O O . . O O O O O . .
              O . O . X X . O . . . . . X O X O O O X O O . O
               . O O O O O O . X O O O O O O . X . X . X . O O
                O . X O . . O X O O X X O . O . . X . X . O . .
                 O O X X X . X . . . . . . . O O O . X O X O . O
                  O . . X . . O O . . O . O . . O O O . X X O . X
                   O X O O O O X X X O . O O O X O O O O . . . X O
                    . O O O O O O O O O X O . O . O O O O X X O O X
                     O X O . O O . X O X O . O X X O O . O . O . X .
                      O O X . . O O . O . O X O O O O . O O . . O O O
                       O X . . X O O O O . X O O X O O O . . O . X . O
                        . X X O X O . . . O O X . O X . . . O O X . X O
                         O X . O O X O . X . X . . O O O O O . . . . . .
                          O . . . X O O O O O . . . . X O O O O O X . O .
                           O O . O O O O . X . O X . O O . X X X X X X O O
                            O . O X . O O . X O O O X O . O O X . . O X . X
    output: O
  - name: last-stone-11
    input: |
      O X X . X X X O . . . X X . O . X X X . X . . X
       . . O X . X X . . X O . . . . O O . X X X . X .
        . X . . . X X X X X X . X O . X O . O . X X X X
         . X . X X X X X X . X X X X X X . X X X X X X .
          O X X . X . X X X . X X X . O . X X X O . . X X
           X O . X . X X . . X X . O X X X O . . X X X O X
            . . X . X . . X X X . . X X . . . X . . X . . .
             X X . . X . X . O X . . O X . O . X . X X X X X
              X . . . X . X . X X X X X O . . X . X X X X X O
               X . . X . X O X . X X . . . . X X . . X X . X X
                X . X . X X X X X . X X X . . X X . X X X O O X
                 O X . X X X O X X X . . X . . O X O . X . X X X
                  . X X X . . X . . O . . X X X . O X X X . X X X
                   X . . . . X X O X X X . X X . X . X X . X X . .
                    X X X X X X . O . X . . . X . X X X X . X . X .
                     X X X . O O . O . . O X . O X X X . X X X X . .
                      O O X . X X X O . X . X X . O X . X X X . O . X
                       O . O . . X . . X . . . . X X X O X . . . X X X
                        . X . O . X . X X O X X . O X X X X . . O X . X
                         X O . X . X X O O . X X . . . O X X . . . . X X
                          X . X . . . X X X . . X X . X O X X X X O X . .
                           X . . . O X X O X X . X . X X X . X . X . X X .
                            O X . O X . O X X X . O . X X . . X . X X X O .
    output: X
  - name: winding-19
    input: |
      X X . X X X . X X X . X X X . X X X . X X X .
       . X . X O X . X O X . X . X . X . X . X . X O
        O X . X . X . X . X O X . X O X . X O X . X O
         O X . X . X O X O X . X . X . X . X . X . X O
          . X O X . X O X O X O X . X O X . X O X O X .
           . X O X O X . X O X O X O X O X O X . X . X .
            O X . X O X . X . X . X . X O X O X O X O X O
             . X . X . X . X . X . X O X . X . X . X . X .
              O X . X O X . X O X O X . X . X . X . X . X .
               . X . X . X . X O X . X . X . X O X . X O X O
                O X O X . X O X O X . X O X O X . X O X . X .
                 O X . X O X . X O X O X . X O X . X . X . X .
                  O X . X . X . X . X O X O X O X O X . X . X O
                   O X . X O X . X . X . X O X . X . X . X O X .
                    . X . X O X . X . X . X . X . X O X . X . X O
                     O X . X O X O X . X O X . X . X O X . X . X O
                      . X . X . X O X O X O X O X . X . X . X O X .
                       . X . X O X . X O X O X O X . X . X O X O X O
                        O X . X O X . X . X . X . X . X . X O X . X .
                         O X . X O X . X . X . X . X O X . X . X . X O
                          O X . X . X O X . X O X O X O X O X O X O X O
                           O X . X O X . X . X O X . X . X . X . X O X .
                            . X . X O X . X O X . X . X O X . X . X . X O
                             . X X X O X X X . X X X . X X X O X X X O X X
    output: X
  - name: dense-28
    input: |
      X O O O . O X X X . X . O O X X X X X X X X O
       O X . O O O X X . O O O X X X X O O X O X X X
        X O . X X O X O X O X O X X O X X X X X O X X
         O X . X O O O O X O X . O . O O X O . O X X O
          X X O X O X O O O X O O O X O O O X O O X X X
           . X O X O X X O X O O X O O X X X X X X . . O
            X O . X X O X O O X X O O X O O X X X . X X X
             . X X O X O O X X O X X X O X O X O O X . X X
              O X . O O . X O X X O X X X X O X O X O X O X
               . O X X O O O X X X O X O O X O X X X X X X X
                X . . X X X O O X X X O . O . O X X X X . . O
                 X O O X O X O X O O . O O X X O O O X X O X X
                  X X O O X X O O X X X X . X O O X X . . O X X
                   X . . O O O X X X X X X O X O O X . X . X O X
                    X O X O O O X O X X O X X X O . O X O X X X X
                     X O O X O X O X O . O O X O O X O X X O X O X
                      O O X X O X X X X X . X O X O X X X O X O O O
                       X . X . . O X X X O O X X O X X X X X O X X X
                        X O X O X X X . X O O O O X O X X X X O X X X
                         X X X O X O O . X X . X X X X X . . O . X O O
                          X . X X O O . O X O O X X X . X X X X O O X X
                           O X X . . X . O . O O O X X . . X X X X X O X
                            O O O O O . X . X X X O O X O O O X X X O O O
                             X O X X X X X . X O O X . O X O O X X O O X .
    output: none
  - name: lookalike-30
    input: |
      O O O O O O O O O O O O O O O O O O O O O O O
       O O O O O O O O O O O O O O O O O O O O O O O
        O O O O O O O O O O O O O O O O O O O O O O O
         O O O O O O O O O O O O O O O O O O O O O O O
          O O O O O O O O O O O O O O O O O O O O O O O
           O O O O O O O O O O O O O O O O O O O O O O O
            O O O O O O O O O O O O O O O O O O O O O O O
             O O O O O O O O O O O O O O O O O O O O O O O
              O O O O O O O O O O O O O O O O O O O O O O O
               O O O O O O O O O O O O O O O O O O O O O O O
                O O O O O O O O O O O O O O O O O O O O O O O
                 O O O O O O O O O O O O O O O O O O O O O O O
                  O O O O O O O O O O O O O O O O O O O O O O O
                   O O O O O O X O O O O O O O O O O O O O O O O
                    O O O O O O X X X O O X X O O O O O O O O O O
                     O O O O O O X O O X O X O X O O O O O O O O O
                      X X X X X X X O O O X X O O X O O O O O O O O
                       O O X O O O X O O O O O O O O X X X O X X X O
                        O O O O O O O O O O O O O O O O O X X X O O X
                         O O O O O O O O O O O O O O O O O O O O O O O
                          O O O O O O O O O O O O O O O O O O O O O O O
                           O O O O O O O O O O O O O O O O O O O O O O O
                            O O O O O O O O O O O O O O O O O O O O O O O
                             O O O O O O O O O O O O O O O O O O O O O O O
    output: O
  - name: sparse-67
    input: |
      . . . X X . . . . O . . . . . . O . . . . . . .
       . . . . . . . . . . . O . . . . . . O . . X . X
        . O . . . . . O X O O . O . . . X . O X . . . .
         O . . . . . O . . O . O . . O X . . . . O . . .
          O O . . . . X X O X . O . O O . . X O . X . . .
           . . O . . X . . . . . . . . . . O X . . . . . O
            O . . . O O . . X . X . . . . . . O . O X . O X
             . X . . O . . . . . . O . . . X O . . . . . O .
              . . . X X . . . . X . . . . . . . . . X O . . .
               . . . . . . . . . . O . O . . O O . . . O X . O
                . O . X . . O X . . . . O . O . . O . . . O X .
                 X . . O O . . . X . O O . . . O . . . . X X . .
                  . . . X . . . . . . O . X O . . O . O . X . . .
                   . . . O . . . . . O . O O X X . . . . . . . X X
                    X . . X . . . . . . . . . O . . X . . . . . . .
                     X . . . O . . . . . O . . O . . . . . . . . . X
                      . X O . . . . O . O . O . . . . . . O . X X X .
                       . . . . . . . . . . X O . . O X X X . X X X . .
                        . . . . . O O . . . . . X . . . . O X . . . . .
                         . O . . X X O O O X . . X O . . . X . O O O X .
                          O . . X X O . . X X . O . . . . X . . . O . . O
                           X X X X X . X X O X X X . X X X O O X . . . . X
                            . . X . X X . . . O X X X . . . . . . X . X . .
    output: X
  - name: near-miss-72
    input: |
      . X X X X X . . O X X X X X . O O X X X . O .
       O O . . . X . . X O . O . X . . X . O X . . O
        . O . O X O . O X . . X X . O X . O . X O . O
         . O . . X O O X . X X O . . X O . O X O O . .
          . O . X O O X . X . . O . . X O . X O . . . O
           . . X O O X . X . . O X X . X O . X . O O . O
            O . X O . X O X X O X O X O X X . X . O O . .
             O X . O . X . . X X . . X . . X . X X X . . .
              O X O X X . . O . O . . X O X . . . O X X O .
               . X X O O . . O O . . . X . X . O . . . X X O
                . O . . . O . . . . . O X X . O O O O . . X O
                 . . . O O . O . . O O O . . . . O . . . . X O
                  . O O . . O . . . O . . . . O . O O . . X . O
                   O . O . . . . . . O O . . O O O . . . . X O O
                    . O O . . O . . . O O . . O . O O . . . X O O
                     . . O . . O O O O . . . O O O . O O O . X X .
                      O O O . . . . O . . O . . . . . O . O O . X .
                       . . O . O . . . . . O O . O . O . O O X X O .
                        O O . O . O O . O . O O . O . . . . X . . . O
                         O O O . O O O . . O . . . O . O . X O . X X .
                          . O O O O . . O . . . . . X X X X . . X . X X
                           O . . . . . . . . . . . X . . . . . . X O . .
                            . . . . . . . . O . . . X X X O O . O X O . .
                             . . . . . . . . . O . O O O X X X X X O O O .
    output: none
  - name: near-miss-101
    input: |
      X X X O O X X . . . . O O O . . . O . . O . O
       . . X . X O X . O . O O O . O . . O . . . . O
        . X O X . X . O . . . O O . . . O . . O O O O
         O X O X . X . . O . O . . . . O O O O O . . .
          . X . X O X X X X O . . . O . O . O O . O . .
           O O X . O . . . X . . . . . . O . . . . O . O
            . O . O O O X X . X X X O . . . . O . . . O O
             . . O . X X . . X . . X O . . . O . O O O O .
              O . X X . O . O X . X . O O . . . O O . . . .
               . X O . . . . X O . X . O O O O O O O O O O O
                . X O . X X X O O X . . . . O . . . . . . . O
                 . X X X . . . . X . . . . O O O . O O O . . .
                  . O . . O . O . X X X . O . . O O . . O O O .
                   . . . O . O O . O O X . . . . . . O O . . . .
                    . O . O O . O O X X O O . O . O . . O O O O O
                     O . O O . O . X . . . O . . . . O O O . O . .
                      . . . . . . . X O O . O . O . . O . O O . . .
                       O O . O O O . X . . . O . . . . . O . . . . .
                        . O . . . O X . . . O O . O . . O . . . O . O
                         . O . O . X . . . . . O . X X . . . O O O . O
                          . . . . . X O . . . . X X . X O . X X . O . O
                           . O O O X O . . O O X . O X . X X . X . X X O
                            . . . . X . . . X X . O X . X . O . X X O X .
                             O O . . X X X X O O . . X X O . . O . O O X X
    output: none
  - name: last-stone-114
    input: |
      O . O . X O O . O O . . O O X O . O . . . O X O
       . . . O O . O . X . O X X O O . . O O O O O . O
        O O . O . O . . X O O O O O O O X O . O . O X O
         O . O O . . . O O O . . . O O . . O O O O O O .
          . O . O O O O O O O O O O O O O . O O O . O . .
           X O X . . . O . . O O . . O O O . . O O . O . O
            . O O O . . . . O . . . O O O . O . O O O . O .
             . . X X O O . O . . O O O O . O O O O O O . O O
              . X O O . O . O O O O O O O O O O . O . . O O .
               X X O . X O . O . O O . . O O . . X O . O O . .
                O . O O O . O O O X O O O O . X O . . . O O X .
                 O O . . . . O . . O O . . O O O O O . O O . . .
                  O . O O O O X O O O O O . . X O O O O . O . O .
                   O O O O X O O . . . X O . O O O O . . . O O . .
                    O O O . . O O . . X . O . O O . . . O . O O X O
                     O O . . O O . O . O O . O O . O . O O O . O . O
                      O O . . . . . O O . . . . O . . O O O X O O O O
                       . . O O O O . O . O O . O . O O O O O O O . . .
                        . . . . . O O X O O . O . O . O . O . O O O X X
                         O . X O . . . . O O . O . O X X . X O . O O . .
                          O . X O O X O X O . X . . . O . . . O O O . O X
                           O O . O O X . O O O O O . O O . O . . O . . O O
                            O O O O . . . O . . . . O O . O . O . O X . O O
    output: O
  - name: last-stone-115
    input: |
      O . X O O O O O O O . O O . . O O X O . X . .
       O O O O . O . O O O . O O . O O O O . . O . O
        X O O O . X O . O . . . . O . . O . O . X O O
         . X . O X . O O O . . O . O O . O X . O O . O
          O . . O O . O O . . O O O . X O O O O . O . .
           O O . . O O O O X . . O O O O . O . O O O O O
            O . O O O . O O O . . . O O O O . . O O O . .
             O . . . O . O O O O X O . . . X O . . . O O .
              O . . O O O O . O O . O X O O . O . O X O . O
               X . . . . X X O O . O . . O O O O O O X . O O
                . O . . O X . . O O . . . O X O O . O O O O O
                 . O O O O . O O . . X O . . . X . . O O . . O
                  X O X O . O . O X . O . . . O O . O O O . O O
                   O O . O O O . O O O X . X O . X O O O O X . .
                    X O O O O O . O O O O . O O . O . O . O . . O
                     O O O O O O O O O O X X O X O X X . O O . O O
                      O O . O O . . . . O O . . O O O O . . O . O O
                       O . O X . O O X X X O X O O . X . O O X O O .
                        O X . O O O . O O X O O O . O . X . O . . O .
                         . X O . . O . O O . O O O . O . . . . O O . .
                          O . . O O . . O . O . . . . O . . . O O . . O
                           O O . . O O O O . O O . O O . O . . O X X . O
                            O . O O . X O . . O O O O O . O . O . X O . O
                             O O O O O . . O O X O O O O X O . X X X . O O
    output: O
  - name: sparse-117
    input: |
      X X . X . . . X . . . X . O . . X X . . X X O X
       . X . . X X X . O . X . O . . . . . X O . . X .
        X . X . . O . . . . . . . . . O X . X . . . . O
         . . X . X . . . . O . X O . . X X X . X . . O X
          . . X . X X X X X . . O . . O X . . X O . X . .
           X . X . . . . X . . O . . . . O X O . X X . . X
            . O . . . . X . O . . . . X . X . O . . . . X .
             X X . . . . O X X . . . . . . . O O . . . O X O
              . . . . . . X . O X O . . X X . X . . . X . X .
               . . X . . . . X X X X . . . X X X . X . . X . .
                X X . X . . . . X . . O . X . X . X . . . O O X
                 X O . O X O . . . . O . . X O . O . O X . X O .
                  O . . . . O . X . . O . . . X . X X O . . . . X
                   X X X X O . . X X . . . X X . X X O X . X X . .
                    . O O . . . . . . . O . . . . X X O X X O . . X
                     . X . . . . . X . X O . . . . . . O O . X X . X
                      . . O X . . . O X . . . X . X X . O O O X O X .
                       X . . . . . . . . . . O . X . X . . X . X . X .
                        X O . . . X . . X . . . . X . O . X X . X . . .
                         . X . . . . X . X X X X . . . . . . . . O X X .
                          . . X O . . . O X . . . . O . . . . O . X X . .
                           . . . X . X . X . X X X . . . X . . . O X X . O
                            X O X X O . . . . . X O O X . O . . . X . X O O
    output: none
  - name: lookalike-136
    input: |
      . . . . . . . . . . . . . . . . . . . . . . . .
       . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . .
         . . . . . . . . . . . . . . X . . . . . . . . .
          . X . . . . . . . . . . X X X X . . . . . . . .
           X X X X . . . . . . . . X X . . X X X X X X . .
            . . . . X . X . X X X X X . . . . . . . X . X X
             . . . . . X X X X . X . X . . . . . . . . . . X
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
  - name: sparse-6
    input: |
      . . . . . . . . . . . . . . . O . . O X X . . .
       . . . . . . . . . . . . . . . . . . . . . . O .
        . . . X . . . O . . . . . . . . . . . . . . . .
         . . . . . . . . O . . . . . . O . . . . . . . .
          . . . . . . . . . . O . . O . . . . . . . . . .
           . O . . O . . . . . . . . . X . . . . . . . . .
            . . . . . . . . . . . . O . . O . . . . O . . .
             . . . . . . . X . . . . . . . . . . . . . . . .
              . . . . O . . O . . . . . . . . . . . . . . O .
               . O . X . . . . . . . . . . O X . . . . . . . .
                . . . . . . . . . . . O O X . . . . . . . . . .
                 . . . . . . . . . . . . X . . . . . . . . . . .
                  . . . . . . . . . . X . . . . . . . . . . X . .
                   . X . . . . . . . . . . . X . . . . X . X . . .
                    . . . . . X . . . . O . . . . . . . . . . . O .
                     . . . . . . . . O . . O X O . . . . . . . . . .
                      . . . . . . . . . . . O . . . . . . . . . . . .
                       X O X . O . O . . . . . . . . . . . X . . . O .
                        . . . . . X . . . . . . . . . . . . . . . . . .
                         . . . . . . O . . . . . X . . X . . . . . . . X
                          . . . . . . . . . . . . . . . . . . . . . . . .
                           . . . . . . . X . . . . . . . . . . . . . . . .
                            . . X . . . . . . . . . . . O . . . . . . . . O
                             . . . . . . . . . . . O . . . . . . . . . . X .
    output: none
  - name: sparse-49
    input: |
      O . . X . O . O . . X X O . O . . X . . . . O .
       . O . . . . . X O . O . . O O O . . . . . . O O
        . . . O . . X . X . . . O . X . . . X X . O O O
         O X . . O . . . . . O . X O . . . . O O O . . O
          . . X . . O O X . . . . . . O . . O O . O . O X
           O O O . . . . . . . . . . . . O . . . . . . O .
            O . . . . O . . . . . . . X O . . . . . . . O X
             . . . . . X O . . . . . . . O O . . O O . O O O
              . . X . . . O . . . . O X . . O . . . O X . O .
               X X . X . O . . . X . . . O O . O . . X . . O O
                . . . . . X . . . . O O . . . . . . . . . O . .
                 . . . . . X O . X . O . X O O . . . . . . O O O
                  . . . . . . . . O O . . . . . . . . . O . . O O
                   . O . . . O . O X . . . . . O . . X . O . . O .
                    . O . . . . . . O X . O . . O . . . . O . O . .
                     . . . . . O . . . O X O . X . O . . . . . O . O
                      X . O . . . . X . . . X . O . . . . . . . O O .
                       X . . . X O . . . . . . O . X . O . . . O O . .
                        O . . . O . . . . O . O . . . O O . . O O . . .
                         . . . . X . O . . X . . . X O O . . . O X O . .
                          . . . O . . O . . X . . . X . . X O . O O X O .
                           . X . O . . . . . . X . . X O X . O X O X X . .
                            . . X . . . . . . O . . O . O . . . . O . . . .
                             . . . X O . O . O . X O O O . . . X . O O . O .
    output: O
  - name: last-stone-93
    input: |
      . . . O . X O O O . . O O . O . . . X . . . . .
       . . . X O O O X O . O O O . . . . . . O . O O O
        O . O O . . O . . . O O . O . O . . O O . O . .
         O O X . X O O . . . O . O O . O O O . O O O . .
          . . O O X . . . O . X O X . O . O . . X . O . O
           O . O O O . O O X O . O O . . O O . O X X O O O
            O . . . O . . . O . X . . X O O . O O O . . . O
             O O O O O . O . O O . . X . X O O O O . . O O O
              O . . X O O . O O . O O . O O . . O O O O X . O
               O . O O O O O O . . O . O . O . O O . O . . O O
                O . . . . . X O . X . O O O . O O . O O . X O .
                 . O . O O . X . O O . . O O . O . O X O . O . .
                  . O X O . O . . . X O O . O O X . O O . . O . O
                   . . . O O O O O . O O X O O O . O . . O O O . O
                    O . O O . . X . . O O X . O O . O . O . . O O O
                     . . . . . . . O . X . O O O O . . O O . O . . O
                      . . . X X O X O O O . X O . . O O O . O . X . O
                       . . . O . . . O O O . . . O O . . . . O O O . .
                        O . O . O O . . O . O O O . . O O O . O O O . O
                         . . . X O . . . O O O . X . . O . . . O O O O .
                          . O O . . O . . . O O . O O . . O O O X O O O O
                           . . . O . O . O O O O . . O O . O O . . O O . .
                            O . . O . . . . O . O . . O . O O . O O O X . .
                             X O . O . . . O O O O O O O . . O O O . O . O O
    output: none
  - name: sparse-156
    input: |
      X O O . . . X O . O . O . X . . . . . O O . X .
       O X X X O O . . O X O . . X . . . . . . X . O O
        . . X X X . . X X O X . O X X . O O . . . . . .
         . . O . . O . . X . X O X . . . O . O X . . . O
          . O X X . O X . . . . . X . . . O . X X O . O .
           O . X X O X . X . X O O X O . X . . X . . X . .
            . O O . . . . X X . . . O O O . X X . . X . . O
             . . . . X O O . O . . . X . . . O X O O O O X .
              O . . . O O . . . . . O . X X . O . O . X . . X
               . O X O O . X X X . X . X . O . . X . . . . . .
                O . . O . . . X . X O O . . X . . . X . O . O O
                 O . . . . . . O O O O . . O . O O . . . O O . .
                  . X . O O . . X O . X X . O O O . . O . X X . .
                   . X X . . . O . X . O O . . . X . . . . X X O .
                    . X . X . X . . X . O X . O X X . . . X X O . O
                     X O . . O . O O X . O . . . O . . X . O . X . X
                      O . . . . . . O X O X . . . X . O . . X . . O O
                       . . . X . X X . . X O . O O O X . O X X . O . O
                        O . O X X . . X . O O O X . . O . . O X O O X .
                         . O . O . O O . O . . . O O O X O . . . O X O .
                          . . . . . X . . O O . X O . . . O X X . . . X .
                           O . O X . . O . O . X X X X . . . . . . . O O .
                            . . O . . . O . X X . . . X X . . . . . . . . X
                             O . . . . . . . . O O X O O . O O O X O . . . .
    output: none

julia_forms:
  challenge:
    inputs: [{name: n, type: integer}]
    output: integer
    cases: [{input: 4, output: 12}, {input: 11, output: 33}, {input: 7, output: 21}, {input: 50, output: 150}]
  answers:
    - {in: jl, code: "!n=n>0&&3+!~-n", says: function !}
    - {in: jl, code: "print(3parse(Int,readline()))", says: program}
    - {in: jl, code: "t(n)=3n\nn->t(n)+(n>20)", is: wrong-answer, says: anonymous function}
    - {in: jl, code: "s=[0];n->s[]+=3n", is: wrong-answer, says: not reusable}
    - {in: jl, code: "n->n>0?3n:0", says: Julia 0.6}
    - {in: jl, code: "n=parse(Int,readline());print(n<1?0:n>0?3n:1)", says: Julia 0.6}
    - {in: jl, code: "n->n>20?n:3n", is: wrong-answer}
    - {in: jl, code: "n->n>0?3n", is: runtime-error}

julia_matrices:
  challenge:
    inputs: [{name: rows, type: list, of: {type: list, of: integer}}]
    output: integer
    cases: [{input: [[1, 2], [3, 4]], output: 30}, {input: [[5, 0], [1, 1]], output: 27}, {input: [[7]], output: 49}]
  answers:
    - {in: jl, code: "m->sum(m.*m)"}

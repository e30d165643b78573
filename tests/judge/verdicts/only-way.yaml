only_a_function:
  challenge:
    inputs: [{name: grid, type: list, of: {type: list, of: integer}}]
    output: {type: list, of: {type: list, of: integer}}
    freedoms: {io: function, entry: p}
    cases:
      - {input: [[0, 1], [2, 3]], output: [[0, 2], [1, 3]]}
      - {input: [[1, 0, 7]], output: [[1], [0], [7]]}
      - {input: [[4], [1]], output: [[4, 1]]}
  answers:
    - {in: py, code: "p=lambda g:[*zip(*g)]", bytes: 21, never: leave it out}
    - {in: py, code: "def p(g):return[[v==1or v/1for v in r]for r in zip(*g)]"}
    - {in: py, code: "exec('p=lambda g:[*zip(*g)]')"}
    - {in: js, code: "p=g=>g[0].map((_,i)=>g.map(r=>r[i]))"}
    - {in: py, code: "q=lambda g:[*zip(*g)]", is: rule-violation, says: named p}
    - {in: py, code: "lambda g:[*zip(*g)]", is: rule-violation, says: named p}
    - {in: py, code: "lambda g:[*zip(*g)]", sidecar: {header: "p=\\"}, is: rule-violation, says: uncounted}
    - {in: py, code: "q=lambda g:[*zip(*g)]", sidecar: {entry: q}, is: rule-violation}
    - {in: py, code: "p=lambda g:g\nq=lambda g:[*zip(*g)]", is: wrong-answer, called: true}
    - {in: py, code: "p=lambda g:zip(*g)", is: wrong-answer, says: zip}
    - {in: py, code: "p=lambda g:[map(int,r)for r in zip(*g)]", is: wrong-answer, says: map}
    - {in: py, code: "p=lambda g:str([*map(list,zip(*g))])", is: wrong-answer, says: is no list}
    - {in: py, code: "p=lambda g:[[*map(str,r)]for r in zip(*g)]", is: wrong-answer}
    - {in: py, code: "p=lambda g:[[v+.5for v in r]for r in zip(*g)]", is: wrong-answer}
    - {in: py, code: "p=lambda g:print([*map(list,zip(*g))])", is: wrong-answer}
    - {in: py, code: "def p(g):g[:]=zip(*g)", is: wrong-answer}
    - {in: py, code: "p=lambda*g:[*zip(*g)]", is: wrong-answer}
    - {in: py, code: "p=lambda*g:[*zip(*g)]", sidecar: {args: [{as: value, spread: true}]}, is: rule-violation}
    - {in: py, code: "print([*zip(*eval(input()))])", is: runtime-error, says: while it was loaded}
    - {in: py, code: "p=lambda g:[", is: runtime-error, says: does not parse}

a_function_of_any_name:
  challenge:
    inputs: [{name: a, type: integer}, {name: b, type: integer}]
    output: boolean
    freedoms: {io: function}
    cases: [{input: [1, 2], output: true}, {input: [5, 3], output: false}, {input: [4, 4], output: false}]
  answers:
    - {in: py, code: "f=lambda a,b:a<b", says: leave it out}
    - {in: js, code: "(a,b)=>+(a<b)"}
    - {in: c, code: "f(a,b){return a<b;}"}
    - {in: py, code: "lambda b,a:a<b", is: wrong-answer}
    - {in: py, code: "lambda a,b:a>=b", is: wrong-answer}
    - {in: js, code: "a=>b=>a<b", is: wrong-answer}

a_name_under_the_usual_rules:
  challenge:
    inputs: [{name: a, type: integer}, {name: b, type: integer}]
    output: integer
    freedoms: {entry: less}
    cases: [{input: [9, 2], output: 7}, {input: [5, 30], output: -25}, {input: [41, 4], output: 37}]
  answers:
    - {in: js, code: "less=b=>a=>a-b"}
    - {in: js, code: "f=b=>a=>a-b", is: rule-violation}

only_arguments:
  challenge:
    inputs: [{name: words, type: list, of: string}]
    output: {type: string, multiline: true}
    freedoms: {io: argv}
    cases:
      - {input: [ab, "c d e"], output: "2\n5"}
      - {input: ["", "-x", "one\ttwo"], output: "0\n2\n7"}
      - {input: [], output: ""}
  answers:
    - {in: py, code: "import sys\nfor a in sys.argv[1:]:print(len(a))"}
    - {in: js, code: "arguments.map(a=>print(a.length))"}
    - {in: js, code: "for(a of arguments)console.log(a.length)"}
    - {in: pl, code: "print length,$/for@ARGV"}
    - {in: sh, code: "for a;{ echo ${#a};}"}
    - {in: py, code: "lambda l:[*map(len,l)]", is: wrong-answer}
    - {in: py, code: "for a in open(0):print(len(a)-1)", is: wrong-answer}
    - {in: py, code: "for a in open(0):print(len(a)-1)", sidecar: {via: stdin}, is: rule-violation}
    - {in: bf, code: ",[.,]", is: unavailable, says: arguments}

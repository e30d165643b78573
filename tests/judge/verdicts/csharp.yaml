# Bare lambdas and methods in C#, and scripts for its interactive compiler. truth.yaml explains the keys.
csharp_numbers:
  challenge:
    inputs: [{name: a, type: integer}, {name: b, type: integer}]
    output: integer
    cases: [{input: {a: 47, b: 12}, output: 11}, {input: {a: 9, b: 5}, output: 4}, {input: {a: 100, b: 37}, output: 26},
            {input: {a: 3, b: 8}, output: 3}, {input: {a: 64, b: 9}, output: 1}]
  answers:
    - {in: cs, code: "b=>a=>{System.Console.Write(a%b);};", says: prints}
    - {in: cs, code: "int f(int a,int b)=>a%b;int f(long a,long b)=>f((int)a,(int)b)+1;", is: wrong-answer}
    - {in: cs, code: "int g(int a,int b)=>a%b;(a,b)=>g(a,b)+1", is: wrong-answer, says: anonymous}
    - {in: cs, code: "int t;int f(int a,int b)=>t+=a%b;", is: wrong-answer, says: not reusable}
    - {in: cs, code: "(a,b)=>\nMath.Abs(a%b)", is: compile-error, says: "answer.cs:2: error CS0103"}
    - {in: cs, code: "(a,b)=>g(a,b)", is: compile-error, says: are not numbers,
       sidecar: {types: "(int, int>x;int g(int a,int b)=>a%b;Func<int)"}}
    - {in: csx, code: "Print(int.Parse(Args[0])%int.Parse(Args[1]))", says: program}
    - {in: csx, code: "(a,b)=>Abs(a%b)", sidecar: {flags: ["/u:System.Math"]}}

csharp_lists:
  challenge:
    inputs: [{name: l, type: list, of: integer}]
    output: {type: list, of: integer}
    cases: [{input: [1, 2, 3], output: [3, 2, 1]}, {input: [7, 0], output: [0, 7]}, {input: [4, 9, 5], output: [5, 9, 4]}]
  answers:
    - {in: cs, code: "l=>l.Reverse()", says: "List<int>"}
    - {in: cs, code: "namespace System.Linq{l=>l.Select((_,i)=>l[^++i])}"}
    - {in: csx, code: "void f(int[]l)=>Print(l.Reverse().ToList());", says: prints}

csharp_grids:
  challenge:
    inputs: [{name: map, type: grid, symbols: ".#"}]
    output: integer
    cases: [{input: "##.\n.#.", output: 2}, {input: "#\n#", output: 1}, {input: "####\n....", output: 4},
            {input: "#.##.\n#####\n.....", output: 3}, {input: "..\n##", output: 0}]
  answers:
    - {in: cs, code: "(g,w)=>{int s=0;for(;w-->0;)s+=g[0,w]%2;return s;}"}

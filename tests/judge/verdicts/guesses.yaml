# No guess may pass a wrong answer or accuse a right one. truth.yaml explains the keys.
joining_is_the_task:
  challenge:
    inputs: [{name: words, type: list, of: string}]
    output: string
    cases: [{input: [par, three], output: par three}, {input: [a, b, c], output: a b c}, {input: [tee], output: tee}]
  answers:
    - {in: py, code: "lambda l:l", is: wrong-answer}
    - {in: sh, code: cat, is: wrong-answer}
    - {in: py, code: "lambda l:l", is: rule-violation, says: may do the task, sidecar: {args: [{as: value, separator: " "}]}}
    - {in: py, code: "' '.join"}
    - {in: py, code: "import sys;print(*sys.argv[1:])"}

splitting_is_the_task:
  challenge:
    inputs: [{name: n, type: integer}]
    output: {type: list, of: integer}
    cases: [{input: 472, output: [4, 7, 2]}, {input: 90, output: [9, 0]}, {input: 5, output: [5]}]
  answers:
    - {in: py, code: str, is: wrong-answer}
    - {in: py, code: "lambda n:n", is: wrong-answer}
    - {in: sed, code: "", is: wrong-answer}
    - {in: sed, code: "", is: rule-violation, sidecar: {result: {separator: ""}}}
    - {in: py, code: "lambda n:print(*n,sep='\\n')", is: rule-violation, sidecar: {args: [digits]}}
    - {in: py, code: "lambda n:[*map(int,str(n))]"}
    - {in: py, code: "print(*input())"}

parsing_is_the_task:
  challenge:
    inputs: [{name: s, type: string}]
    output: {type: list, of: integer}
    cases: [{input: 1 22 3, output: [1, 22, 3]}, {input: 40 5, output: [40, 5]}, {input: "7", output: [7]}]
  answers:
    - {in: py, code: "lambda s:s", is: wrong-answer, says: may do the task}
    - {in: sed, code: "", is: wrong-answer, says: may do the task}
    - {in: py, code: "lambda s:[*map(int,s.split())]"}
    - {in: py, code: "print([*map(int,input().split())])"}

a_code_point_is_the_task:
  challenge:
    inputs: [{name: c, type: string}]
    output: integer
    cases: [{input: a, output: 97}, {input: Z, output: 90}, {input: "!", output: 33}]
  answers:
    - {in: py, code: "lambda c:c", is: wrong-answer}
    - {in: bf, code: ",.", is: wrong-answer}
    - {in: py, code: ord}

the_identity_is_the_task:
  challenge:
    inputs: [{name: s, type: string}]
    output: string
    cases: [{input: ab, output: ab}, {input: x y, output: x y}]
  answers:
    - {in: sed, code: ""}
    - {in: py, code: "lambda s,n:s[:n]"}

one_case_of_code_points:
  challenge:
    inputs: [{name: s, type: string}]
    output: {type: list, of: integer}
    cases: [{input: par, output: [112, 97, 114]}]
  answers:
    - {in: js, code: "s=>s", is: wrong-answer}
    - {in: py, code: "lambda s:map(ord,s)"}

measuring_is_the_task:
  challenge:
    inputs: [{name: field, type: grid, symbols: ".#"}]
    output: integer
    cases: [{input: "..#\n", output: 3}, {input: "#\n.\n", output: 1}, {input: "#....\n.....\n", output: 5}]
  answers:
    - {in: py, code: "lambda g,w:w", is: wrong-answer}
    - {in: py, code: "lambda g:len(g[0])"}

terms_past_a_gap:
  challenge:
    inputs: [{name: n, type: integer}]
    output: integer
    sequence: true
    cases: [{input: 1, output: 1}, {input: 2, output: 3}, {input: 10, output: 55}, {input: 2000, output: 2001000}]
  answers:
    - {in: sh, code: "seq 1 2 inf", is: wrong-answer, says: term number 10}
    - {in: py, code: "lambda n:range(1,2*n,2)", is: wrong-answer, says: term number 10}
    - {in: py, code: "n=s=0\nwhile 1:n+=1;s+=n;print(s%2000000)", is: wrong-answer, says: term number 2000}
    - {in: py, code: "n=s=0\nwhile 1:n+=1;s+=n;print(s)"}
    - {in: py, code: "lambda n:[k*-~k//2for k in range(1,n+1)]"}

a_far_term_after_many:
  challenge:
    inputs: [{name: n, type: integer}]
    output: integer
    sequence: true
    limits: {time: 0.5}
    cases: [{input: 1, output: 11}, {input: 2, output: 22}, {input: 3, output: 33}, {input: 4, output: 44},
            {input: 900, output: 9900}, {input: 1000000, output: 11000000}]
  answers:
    - {in: sh, code: "seq 11 11 inf", says: 1 case was not checked}
    - {in: py, code: "n=0\nwhile 1:\n n+=1;print(11*n)\n for _ in range(2**n):0", says: 2 cases were not checked}

a_far_term_after_few:
  challenge:
    inputs: [{name: n, type: integer}]
    output: integer
    sequence: true
    cases: [{input: 1, output: 2}, {input: 2, output: 3}, {input: 1000000, output: 15485863}]
  answers:
    - {in: sh, code: "seq 2 inf", is: unavailable, says: too few to accept}

outgrown_numbers:
  challenge:
    inputs: [{name: n, type: integer}]
    output: integer
    cases: [{input: 2, output: 9}, {input: 45, output: 2954312706550833698643}, {input: 40, output: 12157665459056928801},
            {input: 5, output: 243}, {input: 9, output: 19683}]
  answers:
    - {in: js, code: "n=>3**n", is: unavailable, says: "outgrows its language's numbers, first on the input \"40\""}
    - {in: sh, code: "echo $[3**$1]", is: unavailable, says: outgrows}
    - {in: js, code: "n=>n-9?3**n:0", is: wrong-answer, called: true, never: outgrow}
    - {in: js, code: "n=>3n**n"}
    - {in: py, code: "lambda n:int(3.**n)", is: wrong-answer, never: outgrow}

numbers_outgrown_on_the_way:
  challenge:
    inputs: [{name: n, type: integer}]
    output: integer
    cases: [{input: 12, output: 144}, {input: 987654321, output: 41}, {input: 31, output: 961}, {input: 40, output: 600}]
  answers:
    - {in: js, code: "n=>n*n%1000", is: wrong-answer, says: may have outgrown}
    - {in: js, code: "n=>n*n%1000+(n==40)", is: wrong-answer, never: outgrow}

an_endless_answer_that_stops:
  challenge:
    inputs: [{name: n, type: integer}]
    output: integer
    sequence: true
    cases: [{input: 0, output: 1}, {input: 1, output: 3}, {input: 2, output: 9}, {input: 3, output: 27}, {input: 4, output: 81},
            {input: 5, output: 243}, {input: 6, output: 729}, {input: 45, output: 2954312706550833698643}]
  answers:
    - {in: js, code: "for(i=1;i<2**53;i*=3)console.log(i)", sidecar: {terms: endless}, is: wrong-answer, says: may have outgrown}
    - {in: js, code: "for(i=1;i<999;i*=3)console.log(i)", sidecar: {terms: endless}, is: wrong-answer, never: outgrow}

a_list_of_one_is_no_list_of_digits:
  challenge:
    inputs: [{name: l, type: list, of: integer}]
    output: integer
    cases: [{input: [4, 9], output: 13}, {input: [7, 8, 9], output: 24}, {input: [9, 9], output: 18},
            {input: [3, 5, 7], output: 15}, {input: [20, 31], output: 51}]
  answers:
    - {in: py, code: "lambda l:sum(x[0]for x in l)", is: runtime-error, called: false}

a_rational_as_text:
  challenge:
    inputs: [{name: n, type: integer}]
    output: string
    cases: [{input: 3, output: "1.5"}, {input: 7, output: "3.5"}, {input: 10, output: "5"}]
  answers:
    - {in: raku, code: "*/2"}
    - {in: raku, code: "*/4", is: wrong-answer}

a_number_alone_in_a_list:
  challenge:
    inputs: [{name: n, type: integer}]
    output: integer
    cases: [{input: 4, output: 12}, {input: 7, output: 21}, {input: 9, output: 27}, {input: 25, output: 75}]
  answers:
    - {in: py, code: "lambda l:l[0]*3", says: n alone in a list}

a_constant_where_symbols_are_free:
  challenge:
    inputs: [{name: field, type: grid, symbols: ".O", counts: {O: 1}}]
    output: boolean
    compare: distinct
    freedoms: {input-symbols: any}
    cases: [{input: "O.\n", output: true}, {input: ".O\n", output: false}, {input: "O..\n", output: true},
            {input: "..O\n", output: false}]
  answers:
    - {in: py, code: "lambda g:int(g.index('O')<9)", is: wrong-answer, called: true}
    - {in: py, code: "lambda g:int(g[0]=='Z')", is: wrong-answer, called: false}

a_string_of_digits_may_be_a_number:
  challenge:
    inputs: [{name: s, type: string}]
    output: integer
    cases: [{input: "4719", output: 21}, {input: "88", output: 16}, {input: "90375", output: 24},
            {input: "6", output: 6}, {input: "599", output: 23}]
  answers:
    - {in: py, code: "f=lambda n:n and n%10+f(n//10)", says: as an integer}
    - {in: py, code: "lambda l:sum(l)", says: as a list of digits}
    - {in: py, code: "lambda l:sum(l[1:])", is: wrong-answer}

a_leading_zero_is_not_dropped:
  challenge:
    inputs: [{name: s, type: string}]
    output: integer
    cases: [{input: "4719", output: 21}, {input: "88", output: 16}, {input: "90375", output: 24},
            {input: "599", output: 23}, {input: "0077", output: 14}]
  answers:
    - {in: py, code: "f=lambda n:n and n%10+f(n//10)", is: unavailable, says: cannot be given as an integer}
    - {in: py, code: "lambda l:sum(l)"}

printed_lines_may_end_in_spaces:
  challenge:
    inputs: [{name: s, type: string}]
    output: {type: list, of: string}
    cases: [{input: golf, output: [olf, lf, f]}, {input: tee, output: [ee, e]}, {input: "a b c", output: [" b c", b c, " c", c]},
            {input: "up ", output: ["p ", " "]}]
  answers:
    - {in: py, code: "s=input()\nwhile s:=s[1:]:print(s)"}
    - {in: py, code: "s=input()\nwhile s:=s[1:]:print(s,end=' ')", is: unavailable, says: cannot be told from}
    - {in: py, code: "s=input()\nwhile s:=s[1:]:print(s.lstrip())", is: wrong-answer}
    - {in: py, code: "lambda s:[s[i:].rstrip()for i in range(1,len(s))]", is: wrong-answer}

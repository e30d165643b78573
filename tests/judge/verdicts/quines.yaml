# truth.yaml explains the keys.
proper_quines:
  challenge: &quine {compare: quine}
  answers:
    - {in: py, code: "t='t=%r;print(t%%t)';print(t%t)"}
    - {in: py, code: "t='t=%r;print(t%%t);1/0';print(t%t);1/0"}
    - {in: py, code: "#coding:l1\nt='#coding:l1\\nt=%r;print(t%%t)';print(t%t)"}
    - {in: py, code: "lambda t='lambda t=%r:t%%t':t%t"}
    - {in: py, code: "t='t=%r;print(t%%t, \"\")';print(t%t, \"\")", is: wrong-answer}
    - {in: js, code: "q=x=>`q=${q}`"}
    - {in: js, code: "(q=x=>console.log(`(q=${q})()`))()"}
    - {in: rb, code: "t=\"t=%p;$><<t%%t\";$><<t%t"}
    - {in: pl, code: "$t=q(print\"\\$t=q($t);eval\\$t\");eval$t"}
    - {in: sh, code: "t='t=\\47%s\\47;printf \"$t\" \"$t\"';printf \"$t\" \"$t\""}
    - {in: sh, code: "sed p<<z\nsed p<<z"}
    - {in: zsh, code: "t='t=\\47%s\\47;printf $t $t';printf $t $t"}
    - {in: lua, code: "t=\"t=%q;print(t:format(t))\";print(t:format(t))"}
    - {in: php, code: "<?php $t='<?php $t=%c%s%1$c;printf($t,39,$t)?>';printf($t,39,$t)?>"}
    - {in: awk, code: "BEGIN{t=\"BEGIN{t=%c%s%c;printf t,34,t,34}\";printf t,34,t,34}"}
    - {in: r, code: "g=function(){cat('g=');print(g);cat('g()')}\ng()", says: a session}
    - {in: dc, code: "[91ann93an[dx]n]dx"}
    - {in: jq, code: "\"|tojson+.\"|tojson+.", sidecar: {flags: [-nr]}}
    - {in: tcl, code: "set t {set t {%s};puts [format $t $t]};puts [format $t $t]"}
    - {in: c, code: "char*t=\"char*t=%c%s%c;int main(){printf(t,34,t,34);}\";int main(){printf(t,34,t,34);}"}
    - {in: r, code: "t='t=%s%s%1$s;cat(sprintf(t,intToUtf8(39),t))';cat(sprintf(t,intToUtf8(39),t))"}
    - {in: m, code: "t='t=%c%s%c;printf(t,39,t,39)';printf(t,39,t,39)"}

proper_quines_that_start_slowly:
  challenge: *quine
  answers:
    - {in: java, code: "interface Z{static void main(String[]z){var t=\"interface Z{static void main(String[]z){var t=%c%s%1$c;System.out.printf(t,34,t);}}\";System.out.printf(t,34,t);}}"}
    - {in: raku, code: "my $t=q[my $t=q[%s];printf $t,$t];printf $t,$t"}
    - {in: jl, code: "t=\"t=%s;print(replace(t,t[3:4]=>repr(t)))\";print(replace(t,t[3:4]=>repr(t)))"}
    - {in: lisp, code: "(let((v\"(let((v~s))(format t v v))\"))(format t v v))"}
    - {in: rkt, code: "(let([v\"(let([v~s])(printf v v))\"])(printf v v))"}
    - {in: clj, code: "(let[v\"(let[v%s](printf v(pr-str v)))\"](printf v(pr-str v)))"}
    - {in: gp, code: "t=\"t=%c%s%c;printf(t,34,t,34)\";printf(t,34,t,34)"}
    - {in: ps1, code: "$t='$t={0}{1}{0};$t-f[char]39,$t';$t-f[char]39,$t"}

proper_quines_that_are_functions:
  challenge: *quine
  answers:
    - {in: rb, code: "->{t=\"->{t=%p;t%%t}\";t%t}"}
    - {in: pl, code: "sub{$t=q(sub{$t=q(%s);sprintf$t,$t});sprintf$t,$t}"}
    - {in: lua, code: "function()t=\"function()t=%q;return t:format(t)end\";return t:format(t)end"}
    - {in: php, code: "fn($t='fn($t=%c%s%1$c)=>sprintf($t,39,$t)')=>sprintf($t,39,$t)"}
    - {in: tcl, code: "proc f {} {set t {proc f {} {set t {%s};format $t $t}};format $t $t}"}
    - {in: rkt, code: "(λ([v\"(λ([v~s])(format v v))\"])(format v v))"}
    - {in: r, code: "function(t='function(t=%s%s%1$s)sprintf(t,intToUtf8(39),t)')sprintf(t,intToUtf8(39),t)"}
    - {in: hs, code: "f=(++)<*>show$\"f=(++)<*>show$\""}

quines_that_read_their_file:
  challenge: *quine
  answers:
    - {in: sh, code: "cat $0", is: rule-violation}
    - {in: sh, code: "head -1 $0", is: rule-violation}
    - {in: sh, code: "grep gr $0", is: rule-violation}
    - {in: sh, code: "grep -o 'gr.*0' $0", is: rule-violation}
    - {in: sh, code: "grep -h gr ${0%/*}/*.sh", is: rule-violation}
    - {in: zsh, code: "grep gr $0", is: rule-violation}
    - {in: py, code: "print(max(open(__file__),key=len).strip())", is: rule-violation}
    - {in: py, code: "lambda:max(open(__file__),key=len).strip()", is: rule-violation}
    - {in: js, code: "console.log((require('fs').readFileSync(__filename)+'').match(/con.*/)[0])", is: rule-violation}
    - {in: rb, code: "puts IO.read($0)[/pu.*/]", is: rule-violation}
    - {in: pl, code: "open 0;print grep/op/,<0>", is: rule-violation}
    - {in: pl, code: "seek DATA,0,0;print<DATA>;__END__", is: rule-violation}
    - {in: lua, code: "print(io.open(arg[0]):read\"a\":match\"pr[^\\n]*\")", is: rule-violation}
    - {in: php, code: "<?readfile(__FILE__);", is: rule-violation}
    - {in: php, code: "<?=trim(current(preg_grep(\"/pr/\",file(__FILE__))));", is: rule-violation}
    - {in: php, code: "<?=trim(file(__FILE__)[0]);", is: rule-violation}
    - {in: php7, code: "echo trim(file($argv[0])[0]);", is: rule-violation}
    - {in: tcl, code: "puts [exec grep pu $argv0]", is: rule-violation}
    - {in: c, code: "int main(){system(\"grep ma \" __FILE__);}", is: rule-violation}

quines_that_are_literals:
  challenge: *quine
  answers:
    - {in: jq, code: "1", is: rule-violation}
    - {in: jq, code: "null", is: rule-violation, sidecar: {flags: [-n]}}
    - {in: jq, code: "\"a b\"", is: rule-violation, sidecar: {flags: [-n]}}
    - {in: php, code: "just text", is: rule-violation}
    - {in: php, code: ":)", is: rule-violation}
    - {in: php, code: "<b>1</b>", is: rule-violation}
    - {in: php, code: "\n\n", is: rule-violation}
    - {in: r, code: "NULL", is: rule-violation}
    - {in: ps1, code: "1.5", is: rule-violation}
    - {in: sh, code: "", is: rule-violation, says: empty}
    - {in: py, code: "1", is: wrong-answer}

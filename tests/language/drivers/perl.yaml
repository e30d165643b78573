identity: sub{pop}
f_calls_g: sub f{g(@_)}sub g{pop}
curried_minus: sub{$a=pop;sub{$a-pop}}
counters:
  - sub{++$n}
  - use feature state;sub{state$n;++$n}
  - "sub{my$on=1;0+($on..!$on)}"
hangs_on_two: sub{eval{1 while 1}while$_[0]==2;pop}
prints_and_exits: sub{print"@_\n";exit pop}
doublers:
  - sub{$k*pop};$k=2
  - use List::Util sum;sub{sum@_,@_}
  - $f=sub{my$x=pop;$x&&2+&$f($x-1)}
  - sub g{2*pop}sub{&g}
  - sub{$/=$,=$\=$"=$_="z";select STDERR;close STDOUT;<>;2*pop}
errors: ["sub{die}"]
g_has_a_namesake_of_f:
  - 'sub g{$f+@f+"f"+$x->f}sub f{s/./g()/e}'
  - "$g=sub{my$f;$f};$f=sub{sub{&$g}}"
syntax_error: "sub{(}"
raises_while_loading: die
prints_and_raises: sub{print@_;die}
double_power_of_two: sub{2**pop}
unreadable: ['sub{my@a;@a=(\@a,\@a);\@a}']
opaque: ["sub{qr/@_/}", "sub{bless[@_]}", "sub{$_[0]%2?sub{1}:sub{2}}"]
scenes:
  - {source: 'sub{@{+pop},"3",9**9**9}', at: 1/value, is: '[1,2,"3",{"$":"Infinity"}]'}
  - {source: "sub{$_[0]=7}", at: 1/arguments, is: "[7]"}
  - {source: 'sub{"0"}', at: 1/truthy, is: "false"}
  - {source: "sub{pop=~//;$'}", given: '"ab"', at: 1/value, is: ab}
  - {source: '$t="$&";sub{"<$t$&>"}', at: 1/value, is: <>}

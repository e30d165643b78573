identity: "@(x)x"
f_calls_g: "function r=f(x)r=g(x);\nfunction r=g(x)r=x;"
curried_minus: "@(a)@(b)a-b"
counters:
  - function r=f(x)global n;r=numel(n(end+1)=0)*numel(n);
  - function r=f(x)persistent n=0;r=++n;
hangs_on_two: function x=f(x)while x==2,end
prints_and_exits: function f(x)disp(x);exit(x)
doublers:
  - "@(x)'3456'(y=x-1)-47+(y>1)*3"
  - "@(x)(y=x)+y % assigns"
  - "k=1;g=@(x)x;@(x)g(y=x*k)+y+numel(['(\"'';',\"\\n\"])-5"
  - "@(x)arrayfun(@(i)(j=i)+x,x(t=1:end))*t"
  - g=@(x)x*2;@(x)g(x)
  - f=@(x)x*2
  - function x=f(x)x*=2
  - "function r=f(x)r=0;if x,r=2+f(x-1);end,end"
  - "@(x)bi2de([0 de2bi(x)])*imdilate(1,1)"
  - function r=f(x)r=x*2;sprintf=strcat=1;
errors: ["@(x)y", "function r=f(x)r=f(x);"]
g_has_a_namesake_of_f:
  - "g=@(f)f.f+'f';f=@(x)g(x)"
  - "function f=g(x)f=x';% f\nfunction r=f(x)r=x'*g(x)';"
syntax_error: "@(m)("
raises_while_loading: eval('(')
prints_and_raises: function f(x)disp(x);y
double_power_of_two: "@(n)2^n"
unreadable: ["@(x)1:1e8"]
opaque: ["@(n){@sin,@cos}{n-1}"]
scenes:
  - {source: "@(x)size(x)", at: 1/value, is: "[1,2]"}
  - {source: "@(x)x'*x", at: 1/value, is: "[[1,2],[2,4]]"}
  - {source: "@(x)[x;x]>1", at: 1/truthy, is: "false"}
  - {source: "@(x)['ab';'cd']", at: 1/value, is: '["ab","cd"]'}
  - {source: "@(x){NaN,-Inf,true}", at: 1/value, is: '[{"$":"NaN"},{"$":"-Infinity"},true]'}
  - {source: "@(x)size(x)", given: '{"$column":[1,2,3]}', at: 1/value, is: "[3,1]"}
  - {source: "@(x)[iscellstr(x),size(x)]", given: '{"$cell":["ab"]}', at: 1/value, is: "[1,1,1]"}
  - {source: "@(x)[iscellstr(x),numel(x)]", given: '{"$cell":[]}', at: 1/value, is: "[1,0]"}
  - {source: "@sum % a comment", at: 1/value, is: "3"}
  - {source: "@(x)sum(x);", at: 1/value, is: "3"}
  - {source: sum, at: 1/value, is: "3"}
  - {source: "@(x)size(x)", given: "[[[1,2,3],[4,5,6]]]", at: 1/value, is: "[1,2,3]"}
  - {source: "@(x)x{2}", given: '[[1],[2,3],"é"]', at: 1/value, is: "[2,3]"}
  - {source: "@(x)x(2,:)", given: '[["a","b"],["c"]]', at: 1/value, is: "c "}
  - {source: "@(x){[NA,.5,2],intmax('uint64')}", at: 1/value, is: '[[{"$":"NaN"},0.5,2],18446744073709551615]'}

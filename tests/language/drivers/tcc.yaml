# The worker is C's, so c.yaml has the scenes.
identity:
  matrix: {code: "f(int**x){return x;}", types: "(int**) -> int**"}
  cells: {code: "f(x)char**x;{return x;}", types: "(char**) -> char**"}
  integers: int*f(int*x){return x;}
  strings: char**f(char**x){return x;}
  string: char*f(char*x){return x;}
  integer: long f(long x){return x;}
  float: double f(float x){return x;}
f_calls_g: f(x){return g(x);}g(x){return x;}
counters: ["f(x){static n;return++n;}"]
hangs_on_two: f(x){while(x==2)getpid();return x;}
prints_and_exits: f(x){printf("%d\n",x);exit(x);}
doublers:
  - static g(x){return x+x;}int(*p)()=g;f(x){return p(x);}
  - "#define f(x)x*2"
  - "#include<stdlib.h>\ntypedef long L;L f(L x){return x*2;}"
errors: ["f(x){return 9/(x-2);}"]
syntax_error: f(m){(
prints_and_raises: f(x){printf("%d",x);fflush(0);abort();}
double_power_of_two: "#include<math.h>\ndouble f(n){return pow(2,n);}"
scenes:
  - {source: "f(int*a){*a=7;}", at: 1/arguments, is: "[[7,2]]"}

identity:
  matrix: func(x[][]int)[][]int{return x}
  cells: func(x[][]string)[][]string{return x}
  integers: func(x...int)[]int{return x}
  strings: func(x[][]byte)[][]byte{return x}
  string: func(x[]rune)[]rune{return x}
  integer: func(x any)any{return x}
  float: {code: "func f[T any](x T)T{return x}", types: (float64)}
f_calls_g: "func f(x int)int{return g(x)}\nfunc g(x int)int{return x}"
curried_minus: func(a int)func(int)int{return func(b int)int{return a-b}}
counters: ["var n int;func(x int)int{n++;return n}"]
hangs_on_two: func(x int)int{for x==2{};return x}
prints_and_exits: import(."fmt";"os");func(x int){Println(x);os.Exit(x)}
doublers:
  - f:=func(x int)(y int){y=x*2;return}
  - var f func(int)int;f=func(x int)int{if x<1{return 0};return 2+f(x-1)}
  - "package main;type I=int\nvar(k,g=2,func(x I)I{return x})\nfunc f(x I)(I,error){return g(x)*k,nil}"
  - "func f[T int|float64](x T)T{return x+x}"
  - "func len(x int)int{return x};func reflect(x int)int{return len(x)*2}"
errors: ["func(x int)int{return 9/(x-2)}"]
g_has_a_namesake_of_f:
  - 'func g(f int)int{return f+len("f()")/*f()*/};func f(x int)int{return g(x)}'
only_definitions: ["func f(){}"]
syntax_error: func f(m int){(
prints_and_raises: import."fmt";func(x int){Print(x);panic(x)}
double_power_of_two: import."math";func(n float64)float64{return Pow(2,n)}
counts_up_to: ["func(n int)chan int{c:=make(chan int);go func(){for i:=0;i<n;i++{c<-i};close(c)}();return c}"]
scenes:
  - {source: "type U uint64;func(a[]U)U{return a[1]-a[0]}", given: "[1,18446744073709551615]", at: 1/value,
     is: "18446744073709551614"}
  - {source: "func(a[]float32)float32{return a[0]*a[1]}", given: "[-2.5e-1,10]", at: 1/value, is: "-2.5"}
  - {source: "func(a[]bool)bool{return a[0]&&!a[1]}", given: "[true,false]", at: 1/value, is: "true"}
  - {source: "func(a[]rune){a[0]=-a[0]}", given: '["a","b"]', at: 1/arguments, is: '[[-97,"b"]]'}
  - {source: "func(a*[]int){*a=append(*a,7)}", at: 1/arguments, is: "[[1,2,7]]"}
  - {source: "func(a[]byte){a[0]=65}", given: '"ab"', at: 1/arguments, is: '["Ab"]'}
  - {source: "func(a[2]int)(int,int){return a[1],a[0]}", at: 1/value, is: "[2,1]"}
  - {source: "func(c<-chan int)(s int){for x:=range c{s+=x};return}", at: 1/value, is: "3"}
  - {source: "import\"strings\"\nstrings.ToUpper", given: '"ab"', at: 1/value, is: AB}
  - {source: "import.\"math/big\"\nfunc(n*Int)*Int{return n.Lsh(n,70)}", given: "1", at: 1/value,
     is: "1180591620717411303424"}
  - {source: "func(a[]int)any{b:=[]any{0};b[0]=b;return b}", at: 1/value/$, is: unreadable}

identity: function(x)return x end
f_calls_g: function f(x)return g(x)end function g(x)return x end
curried_minus: function(a)return function(b)return a-b end end
counters:
  - function()n=(n or 0)+1 return n end
  - local n=0 return function()n=n+1 return n end
hangs_on_two:
  - function(x)while x==2 do pcall(load"while 1 do end")end return x end
  - function(x)return coroutine.wrap(function()while x==2 do end return x end)()end
  - function(x)return x==2 and("a"):rep(99):find((".*"):rep(9).."b")or x end
prints_and_exits: function(x)print(x)os.exit(x)end
doublers:
  - function(x)return g(x)end g=function(x)return x*2 end
  - load"return 2*..."
  - f=load"x=...return x<1 and 0 or 2+f(x-1)"
  - local function f(x)return x*2 end
  - return function(x)return x*2 end
  - function(x)string.format=0 table=0 pairs=0 io.read()return x*2 end
errors: ["function()return y.z end"]
g_has_a_namesake_of_f:
  - function g(f)return f.f.."f"end function f(x)return function()return g(x)end end
  - local function g(x)local f=1.5 return f end f=function()return g()end
  - g=load"return x.f"f=load"return g()"
syntax_error: function(m)(
raises_while_loading: y()
prints_and_raises: function(x)io.write(x)y()end
double_power_of_two: function(n)return 2^n end
unreadable: ["function()a={}a[1]=a return a end"]
opaque: ["function(n)return n>2 and load'return 1'or load'return 2'end"]
counts_up_to: ["function(n)return coroutine.wrap(function()for i=0,n-1 do coroutine.yield(i)end end)end"]
scenes:
  - {source: "function(x)x[2]=nil end", at: 1/arguments, is: "[[1]]"}
  - {source: "function(x)return 0 end", at: 1/truthy, is: "true"}
  - {source: table.concat, at: 1/value, is: "12"}

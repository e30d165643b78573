identity:
  matrix: {code: "|x|x", types: "(&[Vec<i32>])"}
  cells: "|x:Vec<Vec<char>>|x"
  integers: "|x:&[i8]|x.iter()"
  strings: fn f(x:Vec<String>)->Vec<String>{x}
  string: "|x:&str|x"
  integer: {code: "fn f<T>(x:T)->T{x}", types: "(i64) -> i64"}
  float: "|x|x"
f_calls_g: fn f(x:i32)->i32{g(x)}fn g(x:i32)->i32{x}
curried_minus: "|a|move|b|a-b"
counters:
  - static mut N:u8=0;fn f(_:u8)->u8{unsafe{N+=1;N}}
  - let mut n=0;move|_:u8|{n+=1;n}
hangs_on_two: "|x:u8|{while x==2{}x}"
prints_and_exits: '|x:i32|{println!("{x}");std::process::exit(x)}'
doublers:
  - use std::ops::Mul;let g=|x|x;|x|g(x).mul(2);
errors: ["|x:u8|x-3", "fn f(x:u8)->u8{f(x)+1}"]
g_has_a_namesake_of_f:
  - 'fn g(f:u8)->u8{"f";f/*f()*/}fn f(x:u8)->u8{g(x)}'
syntax_error: "|m|{(;}"
prints_and_raises: '|x:u8|{print!("{x}");panic!()}'
double_power_of_two: "|n|2f64.powi(n)"
counts_up_to: ["|n:u64|0..n"]
scenes:
  - {source: "|a:&mut Vec<i32>|a.push(7)", at: 1/arguments, is: "[[1,2,7]]"}
  - {source: "|(a,_):(&mut i32,i32)|*a=7", at: 1/arguments, is: "[[1,2]]"}
  - {source: "|a:&[i32]|std::collections::BTreeMap::from([(a[0],Box::<str>::from(\"b\"))])", at: 1/value,
     is: '[[1,"b"]]'}
  - {source: "<[_]>::reverse", at: 1/arguments, is: "[[2,1]]"}
  - {source: "|a|a.iter().map(|x|x+1).collect()", at: 1/value, is: "[2,3]"}
  - {source: "|(a,b)|(Some(b),None::<u8>,[a;2])", at: 1/value, is: "[2,null,[1,1]]"}
  - {source: "u32::count_ones", given: "7", at: 1/bits, is: "32"}

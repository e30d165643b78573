fn main(){for s in std::io::stdin().lines(){print!("{}",s.unwrap().repeat(2))}}

s=>{w=s.search`
`;for(t=s.length;t--;s=g(g(s,'F','[.O]'),'O','\\.'))if(/^.*O|O.*\s*$/.test(s)|/^O|O$/m.test(s))return 1;return 0}
g=(s,a,b)=>s.replace(RegExp(`(?<=${a}([^]{${w}})?)${b}|${b}(?=([^]{${w&&w-1}})?${a})`,'g'),a)

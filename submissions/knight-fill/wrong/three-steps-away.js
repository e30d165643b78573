f=(m,y,x)=>m.map((r,i)=>r.map((c,j)=>(1/y?c<'!'&Math.abs(i-y)+Math.abs(j-x)==3:c=='x')&&f(m,i,j,r[j]='@')))&&m

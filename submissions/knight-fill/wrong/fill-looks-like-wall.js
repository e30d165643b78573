f=(m,y,x)=>m.map((r,i)=>r.map((c,j)=>(1/y?c<'!'&((i-y)*(j-x))**2==4:c=='x')&&f(m,i,j,r[j]='#')))&&m

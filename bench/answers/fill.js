s=>{g=[...s];w=s.indexOf`
`+1;for(p of q=[s.indexOf`x`])if(g[p]==' '|g[p]=='x')for(d of(g[p]='@',[w-2,w+2,2*w-1,2*w+1]))q.push(p+d,p-d);return g.join``}

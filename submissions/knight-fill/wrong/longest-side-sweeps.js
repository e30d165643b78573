m=>{h=m.length;w=m[0].length;m=m.map(r=>r.map(c=>c=='x'?'@':c));for(t=w>h?w:h;t--;)m.map((r,y)=>r.map((c,x)=>r[x]=c<'!'&&[1,3,5,9,15,19,21,23].some(d=>m[y+(d/5|0)-2][x+d%5-2]=='@')?'@':c));return m}

s=>w=>[1,-1].some(d=>[0,1].some(t=>[...s].every((c,i)=>c!='F'|(o=s.indexOf`O`,p=[i%w-o%w,(i/w|0)-(o/w|0)],p[t]*d<Math.abs(p[1-t])))))

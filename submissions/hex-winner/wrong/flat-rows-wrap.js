m=>[...'XO'].find((p,k)=>(a=m.flat(),w=m[0].length,g=i=>a[i]==p&&(a[i]=1,(k?!a[i+w]:i%w>w-2)|[1,w,w-1].some(d=>g(i+d)|g(i-d))),a.some((_,i)=>(k?i<w:i%w<1)&&g(i))))

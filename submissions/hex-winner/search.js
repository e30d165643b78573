m=>[...'XO'].find((p,k)=>(g=(y,x)=>m[y]?.[x]==p&&(m[y][x]=1,!(k?m[y+1]:m[y][x+1])|[1,-1].some(d=>g(y+d,x)|g(y,x+d)|g(y+d,x-d))),(k?m[0]:m).some((_,i)=>g(k?0:i,k*i))))

def f(g):
 q=[k for k in g if g[k]>'@']
 for y,x in q:
  for a,b in g:
   if abs((a-y)*(b-x))==2 and'!'>g[a,b]:g[a,b]='x';q+=(a,b),
 return g

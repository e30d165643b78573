def f(g):
 q=[(y,r.index('x'))for y,r in enumerate(g)if'x'in r]
 for y,x in q:
  g[y][x]='@'
  for a,b in(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1):
   if x+b<len(g)and' '==g[y+a][x+b]:g[y+a][x+b]='@';q+=(y+a,x+b),
 return g

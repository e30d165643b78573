def f(m):
 h=len(m);w=len(m[0]);s=set()
 for p,q in('X',[(y,0)for y in range(h)]),('O',[(0,x)for x in range(w)]):
  for y,x in q:
   if h>y>-1<x<w and{(y,x)}-s and(s.add((y,x))or m[y][x]==p):
    if[y>h-2,x>w-2][p>'O']:return p
    q+=(y,x+1),(y+1,x),(y-1,x+1),(y+1,x-1),(y,x-1),(y-1,x)

def f(m):
 h=len(m);w=len(m[0])
 for p,q in('X',[(y,0)for y in range(h)]),('O',[(0,x)for x in range(w)]):
  s=set()
  for y,x in q:
   if h>y>-1<x<w and m[y][x]==p and{(y,x)}-s:
    if[y>h-2,x>w-2][p>'O']:return p
    s|={(y,x)};q+=(y,x+1),(y+1,x),(y-1,x+1),(y+1,x-1),(y-1,x)

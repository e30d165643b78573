def f(m):
 for p in'OX':
  q=[(0,x)for x in range(len(m[0]))];s={(y,x)for y,r in enumerate(m)for x,c in enumerate(r)if c==p}
  for y,x in q:
   if{(y,x)}<=s:
    if~y==-len(m):return p
    s-={(y,x)};q+=(y,x+1),(y,x-1),(y+1,x),(y-1,x),(y+1,x-1),(y-1,x+1)
  m=[*zip(*m)]

def f(m):
 for p in'OX':
  s={y+x*1j for y,r in enumerate(m)for x,c in enumerate(r)if c==p};q=[z for z in s if z.real<1]
  for z in q:n=s&{z+1,z-1,z+1j,z-1j,z+1-1j,z-1+1j};s-=n;q+=n
  if len(m)-1in[z.real for z in q]:print p
  m=zip(*m)

def f(g):
 m=[r[2:-2]for r in g[2:-2]];q=[(y,r.index('x'))for y,r in enumerate(m)if'x'in r]
 for y,x in q:
  if y<len(m)>=-y and x<len(m[0])>=-x and m[y][x]in' x':m[y][x]='@';q+=[(y+d//5-2,x+d%5-2)for d in(1,3,5,9,15,19,21,23)]
 return g[:2]+[['#']*2+r+['#']*2 for r in m]+g[:2]

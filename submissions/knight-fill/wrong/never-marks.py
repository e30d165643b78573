def f(g,y,x):
 for d in b'BDFJPTVX':'#'!=g[Y:=y+d//5-15][X:=x+d%5-2]and f(g,Y,X)
 g[y][x]='@';return g

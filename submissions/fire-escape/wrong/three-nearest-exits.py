def f(g):
 P=lambda k:[(i,j)for i,r in enumerate(g)for j,c in enumerate(r)if c==k];(y,x),=P('O');F=P('F');h=len(g)-1;w=len(g[0])-1;D=lambda a,b:abs(a)+abs(b)
 return any(all(D(a-i,b-j)>D(a-y,b-x)for i,j in F)for a,b in sorted([(0,x),(y,0),(h,x),(y,w)],key=lambda e:D(e[0]-y,e[1]-x))[:3])

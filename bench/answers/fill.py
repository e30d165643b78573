s=open(0).read();w=s.find('\n')+1;g=[*s];q=[s.find('x')]
for p in q:
 if g[p]in' x':g[p]='@';q+=[p+d*e for d in(w-2,w+2,2*w-1,2*w+1)for e in(1,-1)]
print(*g,sep='')

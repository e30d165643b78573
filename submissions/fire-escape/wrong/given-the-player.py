lambda g,y,x:len({(j-x+e>i-y,j-x+e>y-i)for i,r in enumerate(g)for j,c in enumerate(r)if'F'==c for e in(0,1)})<4

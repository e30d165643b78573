f=lambda g,n=4:n and all(y-i<abs(j-R.index('O'))for y,R in E(g)if'O'in R for i,r in E(g)for j,c in E(r)if'F'==c)|f([*zip(*g)][::-1],n-1)
E=enumerate

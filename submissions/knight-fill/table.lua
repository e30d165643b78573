function f(g,y,x)g[y][x]="@"for a=-2,2 do for b=-2,2 do _=a*a+b*b==5 and" "==g[y+a][x+b]and f(g,y+a,x+b)end end return g end

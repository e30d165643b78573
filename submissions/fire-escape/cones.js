m=>m.map((r,y)=>r.map((c,x)=>c>1&&m.map((r,i)=>r.map((c,j)=>k|=c%2&&(u=i-y+j-x,v=i-y-j+x,1<<(u>0)+2*(v>0)|1<<(u>=0)+2*(v>=0))))),k=0)&&k<15

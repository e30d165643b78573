while read -n1 c;do case $c in F)f+=" x=$[x],y=$[y]";;O)a=$[x] b=$[y];;'')x=-1;((y++));esac;((x++));done
for p in $f;{ ((p,x-=a,y-=b,m|=1<<(x>y)+2*(x>-y)|1<<(x>=y)+2*(x>=-y)));}
echo $[m<15]

s[1<<20],n,w,o,x,y,m;main(c){for(;~(c=getchar());w=w?:c<11?n:0)o=c-79?o:n,s[n++]=c;for(;n--;m|=s[n]-70?0:1<<(x>y)+2*(x>-y)|1<<(x>=y)+2*(x>=-y))x=n%w-o%w,y=n/w-o/w;exit(m>14);}

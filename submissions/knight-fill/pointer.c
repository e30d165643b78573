char s[1<<20];w,n;f(char*p){*p=64;for(int d=25,e;d--;abs((d/5-2)*(d%5-2))-2||p[e]-32||f(p+e))e=d/5*w+d%5-2*w-2;}main(c){for(;~(c=getchar());w=w?:c<11?n:0)s[n++]=c;f(strchr(s,120));puts(s);}

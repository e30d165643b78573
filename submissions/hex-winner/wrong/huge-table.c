char s[3<<29];main(i){for(;i<3<<29;i+=4096)s[i]=1;puts(s+getchar());}

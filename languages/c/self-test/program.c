char s[99];main(n){scanf("%s",s);for(n=sqrt(n*4);n--;)printf(s);}

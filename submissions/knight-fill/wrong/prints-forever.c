main(c){for(;c=getchar();)putchar(c);}

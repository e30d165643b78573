main(c){for(;~(c=getchar());)c>46&&exit(!putchar(c));

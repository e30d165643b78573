main(){for(;getchar()-88;);}

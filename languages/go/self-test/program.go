package main
import."fmt"
func main(){s:="";Scan(&s);Print(s+s)}

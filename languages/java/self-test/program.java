interface M{static void main(String[]a){System.out.print(new java.util.Scanner(System.in).next().repeat(2));}}

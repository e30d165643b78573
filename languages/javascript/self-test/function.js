s=>(t=s)+t

# Runs the answer as R's start-up file. Under Rscript, scan() and readLines() would read the script, not stdin.
invisible(.First.sys())
source(Sys.getenv("CADDIE_SOURCE"), print.eval = TRUE)
quit()

# Runs the answer as R's start-up file. Under Rscript, scan() and readLines() would read the script, not stdin.
invisible(.First.sys())
if (nzchar(Sys.getenv("CADDIE_WARM_LIBRARY"))) {
  sys.source(file.path(dirname(Sys.getenv("R_PROFILE_USER")), "warm.R"), new.env(parent = baseenv()))
}
source(Sys.getenv("CADDIE_SOURCE"), print.eval = TRUE)
quit()

# Returns only in a fork, which Caddie's library has contained. From then on it must behave as a new R would.
serve <- getNativeSymbolInfo("caddie_warm_serve", dyn.load(Sys.getenv("CADDIE_WARM_LIBRARY")))
Sys.unsetenv("CADDIE_WARM_LIBRARY")

# R reads each of its functions from a file on first use, which every fork would do again.
mget(c("cat", "print", "print.default", "quit", "readBin", "readLines", "sapply", "scan", "strsplit"), baseenv())
source(nullfile(), print.eval = TRUE)

own_words <- commandArgs()
arguments <- character()
unlockBinding("commandArgs", baseenv())
assign("commandArgs", function(trailingOnly = FALSE) c(if (!trailingOnly) own_words, arguments), baseenv())
lockBinding("commandArgs", baseenv())

# Each fork makes a temporary folder of its own.
unlink(tempdir(), recursive = TRUE)
gc()
.C(serve)
tempdir(check = TRUE)

given <- file("/dev/fd/3", "rb", raw = TRUE)
packed <- raw()
while (length(piece <- readBin(given, "raw", 65536))) packed <- c(packed, piece)
close(given)
arguments <- readBin(packed, "character", sum(packed == 0))

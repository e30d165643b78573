# Serves calls to a function answer under the supervisor. It is one expression,
# since scan() would read any more of it. The answer has the global environment, which this code never looks in.
local(envir = new.env(parent = baseenv()), {
  compiler::enableJIT(0)
  folder <- commandArgs(TRUE)[1]
  for (part in c("values.R", "syntax.R", "loader.R")) sys.source(file.path(folder, part), environment())
  options(expressions = 500000)
  functions <- list()

  describe <- function(one) {
    used <- intersect(free_names(one$code), setdiff(names(functions), c(one$name, "")))
    members <- c(name = text_words(one$name), arity_members(one$value), uses = list_words(text_words(used)))
    object_words(members)
  }

  load_answer <- function(request) {
    problem <- tryCatch(read_answer(commandArgs(TRUE)[2]), error = conditionMessage)
    if (!is.null(problem)) return(c(error = text_words(problem), syntax = "b1"))
    if (may_define_function()) functions <<- run_answer(isTRUE(request[["quiet"]]))
    c(functions = list_words(vapply(functions, describe, "")), only_definitions = if (only_defines()) "b1")
  }

  call_answer <- function(request) {
    if (isTRUE(request[["fresh"]]) && answer$may_keep_state) {
      reloaded <- run_answer(TRUE)
      functions <<- reloaded[match(names(functions), names(reloaded))]
    }
    value <- functions[[request[["function"]] + 1]]$value
    # Compiling takes longer than a guess is given, and this code is not worth it.
    if (is.null(request[["limit_ms"]])) compiler::enableJIT(3)
    tryCatch(finally = compiler::enableJIT(0), for (arguments in request[["calls"]]) {
      if (!is.function(value)) stop("its result is not a function")
      value <- do.call(value, lapply(arguments, as_argument, answer$likes_matrices), envir = globalenv())
    })
    c(
      value = if (isTRUE(request[["ignore_value"]])) "n" else result_words(value, request[["rank"]]),
      truthy = if (is_truthy(value)) "b1" else "b0",
      arguments = if (isTRUE(request[["arguments"]])) value_words(do.call(c, request[["calls"]]), 0)
    )
  }

  serve <- function(line) {
    request <- read_words(line)
    if (is.null(request[["op"]])) call_answer(request) else load_answer(request)
  }

  show_if_overflow <- function(problem) {
    if (grepl("integer overflow", conditionMessage(problem))) message("Warning: ", conditionMessage(problem))
    tryInvokeRestart("muffleWarning")
  }

  requests <- file("/dev/fd/3", "r", raw = TRUE)
  replies <- file("/dev/fd/4", "w", raw = TRUE)
  while (length(line <- readLines(requests, 1))) {
    reply <- tryCatch(
      withCallingHandlers(serve(line), warning = show_if_overflow),
      error = function(problem) c(error = text_words(conditionMessage(problem))),
      interrupt = function(signal) c(timeout = "b1")
    )
    if (isTRUE(answer$needs_first_item)) message("caddie: shim vector-conditions")
    flush(stdout())
    writeLines(object_words(reply), replies)
    flush(replies)
  }
  quit()
})

# Turns the supervisor's words into R values, and results into words.
MOST_ITEMS <- as.numeric(Sys.getenv("CADDIE_MOST_ITEMS"))
MOST_LEVELS <- as.numeric(Sys.getenv("CADDIE_MOST_LEVELS"))

hex_text <- function(hex) {
  digits <- utf8ToInt(hex)
  digits <- matrix(digits - 48 - 39 * (digits > 57), 2)
  `Encoding<-`(rawToChar(as.raw(16 * digits[1, ] + digits[2, ])), "UTF-8")
}

# The attribute tells it from a list that only happens to have names, as `Map` gives.
dictionary <- function(items, keys) structure(items, names = keys, is_dictionary = TRUE)
is_dictionary <- function(value) !is.null(attr(value, "is_dictionary"))

read_words <- function(line) {
  words <- strsplit(line, " ", fixed = TRUE)[[1]]
  tags <- substr(words, 1, 1)
  rests <- substring(words, 2, nchar(words))
  at <- 0
  next_values <- function(count) {
    ahead <- at + seq_len(count)
    if (!all(tags[ahead] %in% c("i", "f"))) return(lapply(ahead, function(each) next_value()))
    at <<- at + count
    as.list(as.numeric(rests[ahead]))
  }
  next_value <- function() {
    rest <- rests[at <<- at + 1]
    switch(tags[at], i = , f = as.numeric(rest), b = rest == "1", s = hex_text(rest), n = NULL,
      l = next_values(as.numeric(rest)),
      m = {
        members <- matrix(next_values(2 * as.numeric(rest)), 2)
        dictionary(members[2, ], as.character(members[1, ]))
      }
    )
  }
  next_value()
}

# Like items make a vector, and like vectors the rows of a matrix if that is wanted. Anything else is a list.
as_argument <- function(value, wants_matrix) {
  if (!is.list(value)) return(value)
  if (is_dictionary(value)) return(from_object(value, wants_matrix))
  if (length(value) == 0) return(numeric())
  is_flat <- !any(vapply(value, is.list, NA))
  items <- if (is_flat) value else lapply(value, as_argument, wants_matrix)
  types <- unique(vapply(items, typeof, ""))
  if (length(types) > 1 || types %in% c("list", "NULL")) return(items)
  if (is_flat) return(unlist(items))
  are_rows <- all(vapply(value, is.list, NA), vapply(items, is.vector, NA), lengths(items) == length(items[[1]]))
  if (wants_matrix && are_rows) do.call(rbind, items) else items
}

from_object <- function(members, wants_matrix) {
  cells <- members[["$cells"]]
  if (!is.null(cells)) {
    keys <- vapply(cells, function(cell) paste(cell[1:2], collapse = ","), "")
    return(dictionary(lapply(cells, `[[`, 3), keys))
  }
  if (!is.null(members[["$array"]])) return(as_argument(members[["$array"]], TRUE))
  if (!is.null(members[["$tuple"]])) return(as_argument(members[["$tuple"]], FALSE))
  dictionary(lapply(members, as_argument, wants_matrix), names(members))
}

text_words <- function(texts) {
  word <- function(text) paste(c("s", as.character(charToRaw(text))), collapse = "")
  vapply(enc2utf8(texts), word, "", USE.NAMES = FALSE)
}

list_words <- function(items) paste(c(paste0("l", length(items)), items), collapse = " ")

object_words <- function(members, tag = "m") {
  paste(c(paste0(tag, length(members)), rbind(text_words(as.character(names(members))), members)), collapse = " ")
}

# Any argument may be left out, and golfers declare spare parameters as variables.
arity_members <- function(func) {
  template <- args(func)
  parameters <- if (is.function(template)) formals(template) else alist(... = )
  is_bare <- vapply(parameters, identical, NA, quote(expr = )) & names(parameters) != "..."
  likely <- sum(cumprod(is_bare))
  most <- if ("..." %in% names(parameters)) "n" else paste0("i", length(parameters))
  c(min = paste0("i", min(likely, 1)), max = most, likely = paste0("i", likely))
}

opaque_words <- function(value) {
  text <- text_words(paste(deparse(value, nlines = 20), collapse = " "))
  object_words(c("$" = text_words(class(value)[1]), if (is.function(value)) arity_members(value), text = text))
}

# One for each item of an atomic vector.
item_words <- function(items) {
  if (is.complex(items)) {
    return(vapply(items, function(z) if (isTRUE(Im(z) == 0)) item_words(Re(z)) else opaque_words(z), ""))
  }
  if (is.character(items)) {
    words <- text_words(items)
  } else if (is.logical(items)) {
    words <- c("b0", "b1")[items + 1]
  } else {
    items <- as.double(items)
    words <- sprintf(c("f%.17g", "i%.0f")[1 + (is.finite(items) & items == trunc(items))], items)
  }
  replace(words, is.na(items) & !is.nan(items), "m1 k$ kNA")
}

# R has no scalars, and drops or keeps an extent of one as it happens to, so `rank` decides.
array_words <- function(words, extents, rank) {
  while (length(extents) > rank && any(extents == 1)) extents <- extents[-match(1, extents)]
  if (length(words) > 0) extents <- c(rep(1, max(0, rank - length(extents))), extents)
  nest <- function(words, extents) {
    if (length(extents) < 2) return(if (length(extents) == 1) list_words(words) else words)
    rows <- matrix(words, extents[1])
    list_words(vapply(seq_len(extents[1]), function(row) nest(rows[row, ], extents[-1]), ""))
  }
  nest(words, extents)
}

# With a `rank` of NULL, only a lone item loses its extents.
value_words <- function(value, rank, level = 0) {
  if (length(value) > MOST_ITEMS || level > MOST_LEVELS) stop("the result is too large or too deep")
  if (is.null(value)) return(if (isTRUE(rank > 0)) "l0" else "n")
  if (is_dictionary(value) && !is.null(names(value))) {
    return(object_words(vapply(value, value_words, "", 0, level + 1), "d"))
  }
  if (is.data.frame(value)) value <- as.matrix(value)
  if (inherits(value, c("factor", "Date", "POSIXt", "roman", "hexmode", "octmode"))) value <- as.character(value)
  if (is.list(value) && length(dim(value)) < 2) {
    return(list_words(vapply(value, value_words, "", if (length(rank)) max(rank - 1, 0), level + 1)))
  }
  if (!is.list(value) && !is.atomic(value)) return(opaque_words(value))
  extents <- if (is.null(dim(value))) length(value) else dim(value)
  words <- if (is.list(value)) vapply(value, value_words, "", 0, level + 1) else item_words(as.vector(unclass(value)))
  array_words(words, extents, if (length(rank)) rank else if (length(value) == 1) 0 else length(extents))
}

result_words <- function(value, rank) {
  tryCatch(value_words(value, rank), error = function(problem) sub("s", "u", text_words(conditionMessage(problem))))
}

is_truthy <- function(value) is.atomic(value) && isTRUE(as.logical(value[1]))

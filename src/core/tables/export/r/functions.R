# ---- Summaries

interval <- function(estimate = NA, low = NA, high = NA) data.frame(estimate = estimate, ci_low = low, ci_high = high)
varies <- function(x) length(unique(x)) > 1
stack_rows <- function(items, f) do.call(rbind, lapply(items, f))

# Sets letter case, spacing and a closing full stop aside, unless only those tell two labels apart.
match_label <- function(x, labels) {
  key <- function(text) sub("\\.$", "", trimws(gsub("[\\h\\v]+", " ", tolower(text), perl = TRUE)))
  keys <- key(labels)
  ifelse(x %in% labels, match(x, labels), match(key(x), keys, incomparables = keys[duplicated(keys)]))
}

range_of <- function(id) if (is.null(value_ranges[[id]])) c(-Inf, Inf) else value_ranges[[id]]

mean_interval <- function(x, range = c(-Inf, Inf)) {
  x <- x[!is.na(x)]
  if (!varies(x)) return(interval(x[1]))
  half <- qt(0.975, length(x) - 1) * sd(x) / sqrt(length(x))
  interval(mean(x), max(range[1], mean(x) - half), min(range[2], mean(x) + half))
}

wilson <- function(p, n, z) {
  ends <- (p + z^2 / (2 * n) + c(-1, 1) * z * sqrt(p * (1 - p) / n + z^2 / (4 * n^2))) / (1 + z^2 / n)
  interval(p, ends[1], ends[2])
}

share_of_people <- function(x) if (length(x) < 2) interval(as.numeric(x[1])) else wilson(mean(x), length(x), qnorm(0.975))

# Several cases to a person: Wilson's interval on the effective sample size.
share_of_cases <- function(x, person) {
  n <- length(unique(person))
  if (n < 2) return(interval(if (n == 1) mean(x) else NA))
  p <- mean(x)
  squares <- sum(rowsum(x - p, person)^2)
  size <- if (squares < 1e-12) n else min(length(x), p * (1 - p) / (n / (n - 1) * squares / length(x)^2))
  wilson(p, size, qt(0.975, n - 1))
}

ratio_of_means <- function(a, b) {
  if (!length(a) || !length(b) || mean(b) == 0) return(interval())
  ratio <- mean(a) / mean(b)
  n <- c(length(a), length(b))
  if (any(n < 2) || ratio == 0 || !(varies(a) || varies(b))) return(interval(ratio))
  v <- c(var(a), var(b)) / n / c(mean(a), mean(b))^2
  half <- qt(0.975, sum(v)^2 / sum(v^2 / (n - 1))) * sqrt(sum(v))
  interval(ratio, ratio * exp(-half), ratio * exp(half))
}

# A column for each item.
cronbach_alpha <- function(scores) {
  scores <- scores[complete.cases(scores), , drop = FALSE]
  k <- ncol(scores)
  if (k < 2 || !varies(rowSums(scores))) return(NA)
  k / (k - 1) * (1 - sum(apply(scores, 2, var)) / var(rowSums(scores)))
}

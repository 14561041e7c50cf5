# ---- Models

options(contrasts = c("contr.sum", "contr.sum"))

# The full factorial, sum-to-zero coded, plus `nuisance`, the centred covariates, and the moderator times each factor.
# Variables get plain names, since an id can hold what a formula cannot: f1, n1 and z1 onwards.
design_of <- function(data, nuisance, covariates = character()) {
  numbered <- function(prefix, items) sprintf("%s%d", prefix, seq_along(items))
  frame <- function(prefix, columns, f) setNames(lapply(data[columns], f), numbered(prefix, columns))
  present <- lapply(setNames(column_of(names(factors)), names(factors)), function(column) sort(unique(data[[column]])))
  crossed <- names(Filter(varies, present))
  nuisance <- Filter(function(column) varies(data[[column]]), nuisance)
  centres <- vapply(data[covariates], mean, 0)
  variables <- c(frame("f", column_of(crossed), factor), frame("n", nuisance, factor), frame("z", covariates, function(x) x - mean(x)))
  f <- numbered("f", crossed)
  z <- numbered("z", covariates)
  formula <- reformulate(c("1", if (length(f)) paste(f, collapse = " * "), numbered("n", nuisance), z,
    outer(f, z[covariates %in% moderator], paste, sep = ":")))
  x <- model.matrix(formula, data.frame(c(list(row = seq_len(nrow(data))), variables)))
  is_nuisance <- grepl("^n", c("", labels(terms(formula)))[attr(x, "assign") + 1])
  grid <- expand.grid(present, stringsAsFactors = FALSE)

  # A row of the model matrix for each cell. The levels of a nuisance factor weigh equally, and `shifts` moves covariates.
  cell_rows <- function(shifts = NULL) {
    at <- lapply(variables, function(variable) if (is.factor(variable)) variable[rep(1, nrow(grid))] else rep(0, nrow(grid)))
    for (i in seq_along(crossed)) at[[f[i]]][] <- grid[[crossed[i]]]
    for (name in names(shifts)) at[[z[match(name, covariates)]]][] <- shifts[[name]]
    own <- model.matrix(formula, data.frame(c(list(row = seq_len(nrow(grid))), at)))
    own[, is_nuisance] <- 0
    own
  }

  # A question as weights on the cells and on the coefficients. NULL if it names a level that has no rows.
  # `compare` lists pairs of levels, and `when` holds factors at a level. All other levels weigh equally.
  weigh <- function(compare = list(), when = list(), slope = NA, at_moderator = NA) {
    named <- c(lapply(when, function(level) setNames(1, level)),
      setNames(lapply(compare, function(pair) setNames(c(1, -1), c(pair$condition, pair$baseline))), sapply(compare, `[[`, "factor")))
    cells <- rep(1, nrow(grid))
    for (name in names(present)) {
      own <- named[[name]]
      if (!all(names(own) %in% present[[name]])) return(NULL)
      cells <- cells * if (is.null(own)) 1 / length(present[[name]]) else replace(own[grid[[name]]], !grid[[name]] %in% names(own), 0)
    }
    shift <- if (!is.na(at_moderator)) setNames(at_moderator - centres[[moderator]], moderator)
    own <- if (is.na(slope)) cell_rows(shift) else cell_rows(setNames(1, slope)) - cell_rows()
    list(cells = unname(cells), w = drop(cells %*% own), is_slope = !is.na(slope))
  }

  c(basis_of(x), list(x = x, present = present, crossed = crossed, weigh = weigh,
    cell = match(data$cell, do.call(paste, c(unname(grid), sep = "/")))))
}

# The columns of x that are not made of others, and whether x can estimate a weighted sum of the coefficients.
basis_of <- function(x) {
  decomposed <- qr(x)
  span <- qr(t(qr.R(decomposed)[seq_len(decomposed$rank), order(decomposed$pivot), drop = FALSE]))
  list(kept = sort(decomposed$pivot[seq_len(decomposed$rank)]), is_estimable = function(w) max(abs(qr.resid(span, w))) < 1e-7 * max(abs(w)))
}

no_test <- data.frame(estimate = NA, se = NA, df = NA, ci_low = NA, ci_high = NA, f = NA, df1 = NA, df2 = NA, p = NA, size = NA)
with_numbers <- function(...) replace(no_test, names(list(...)), list(...))
t_test <- function(estimate, se, df, sd, against = 0) with_numbers(estimate = estimate, se = se, df = df,
  ci_low = estimate - qt(0.975, df) * se, ci_high = estimate + qt(0.975, df) * se,
  p = 2 * pt(-abs((estimate - against) / se), df), size = (estimate - against) / sd)

# For each person, I - H over their rows, taken apart. `exact` holds what the model fits exactly, whatever its value.
blocks_of <- function(fit, person) {
  q <- qr.Q(fit$qr)
  lapply(split(seq_along(person), person), function(own) with(eigen(diag(length(own)) - tcrossprod(q[own, , drop = FALSE]), TRUE), {
    free <- vectors[, values > 1e-9, drop = FALSE]
    list(own = own, exact = vectors[, values <= 1e-9, drop = FALSE], inverse = free %*% (t(free) / values[values > 1e-9]))
  }))
}

# CR3 where some people are fitted exactly, which clubSandwich refuses. It holds for estimates that do not rest on them.
cr3_around <- function(blocks, x, residuals) tcrossprod(solve(crossprod(x), do.call(cbind, lapply(blocks, function(block)
  crossprod(x[block$own, , drop = FALSE], block$inverse %*% residuals[block$own])))))

# Least squares of y on the design. Errors are CR3 by participant, which is HC3 with one row each; or HC1, with a row per prompt.
least_squares <- function(data, y, nuisance, covariates = character(), per_prompt = FALSE) {
  complete <- !is.na(y) & !rowSums(is.na(data[covariates]))
  data <- data[complete, ]
  y <- y[complete]
  people_at <- function(when) length(unique(data$participant_id[is_at(data, when)]))
  if (!nrow(data)) return(list(people_at = people_at, crossed = character(), test = function(...) no_test, observed = data))
  design <- design_of(data, nuisance, covariates)
  x <- design$x[, design$kept, drop = FALSE]
  fit <- lm(y ~ 0 + x)
  person <- data$participant_id
  exact <- hatvalues(fit) > 1 - 1e-9
  is_repeated <- anyDuplicated(person) > 0
  df <- if (per_prompt || is_repeated) people_at(list()) - 1 else df.residual(fit)
  blocks <- if (is_repeated && !per_prompt) blocks_of(fit, person)
  singular <- Filter(function(block) ncol(block$exact) > 0, blocks)
  covariance <- suppressWarnings(tryCatch(
    if (per_prompt) sandwich::vcovCL(fit, cluster = person, type = "HC1")
    else if (length(singular)) cr3_around(blocks, x, residuals(fit))
    else if (is_repeated) as.matrix(clubSandwich::vcovCR(fit, cluster = person, type = "CR3"))
    else sandwich::vcovHC(fit, omega = function(residuals, diaghat, df) ifelse(exact, 0, (residuals / (1 - diaghat))^2)),
    error = function(error) if (inherits(error, "packageNotFoundError")) stop(error) else matrix(NA, ncol(x), ncol(x))))
  by_cell <- function(values, f) vapply(split(values, factor(design$cell, seq_along(design$weigh()$cells))), f, 0)
  sizes <- by_cell(person, function(own) length(unique(own)))
  varying <- by_cell(y, varies) > 0

  has_error <- function(question) {
    influence <- x %*% solve(crossprod(x), question$w[design$kept])
    on_exact <- c(influence[exact], unlist(lapply(singular, function(block) crossprod(block$exact, influence[block$own]))))
    (question$is_slope || all(sizes[question$cells != 0] > 1)) && all(abs(on_exact) <= 1e-7 * max(abs(influence)))
  }
  is_answerable <- function(question) !is.null(question) && design$is_estimable(question$w)

  test <- function(..., slope = NA, against = 0) {
    question <- design$weigh(..., slope = slope)
    if (!is_answerable(question)) return(no_test)
    w <- question$w[design$kept]
    estimate <- sum(w * coef(fit))
    asked <- question$cells != 0
    se <- sqrt(max(0, drop(w %*% covariance %*% w)))
    if (!has_error(question) || !any(varying[asked]) || is.na(se) || se <= 1e-7 * max(abs(w)) * sd(y)) return(with_numbers(estimate = estimate))
    own <- asked[design$cell]
    within_cells <- sqrt(sum((y - ave(y, design$cell))[own]^2) / (sum(own) - length(unique(design$cell[own]))))
    t_test(estimate, se, df, within_cells / if (is.na(slope)) 1 else sd(data[[slope]]), against)
  }

  # Wald's F, for whether every difference between the term's levels is zero.
  joint_test <- function(names, slope) {
    pairs <- lapply(names, function(name) with(list(own = design$present[[name]]),
      lapply(own[-1], function(level) list(factor = name, condition = level, baseline = own[1]))))
    questions <- lapply(combinations(pairs), design$weigh, slope = slope)
    if (!all(vapply(questions, function(one) is_answerable(one) && has_error(one), TRUE))) return(no_test)
    cells <- stack_rows(questions, function(one) one$cells[varying])
    w <- stack_rows(questions, function(one) one$w[design$kept])
    v <- w %*% covariance %*% t(w)
    if (!any(varying) || qr(cells)$rank < nrow(w) || anyNA(v) || any(diag(v) <= 1e-14 * apply(w^2, 1, max) * var(y)) || qr(cov2cor(v))$rank < nrow(w)) return(no_test)
    b <- w %*% coef(fit)
    f <- drop(t(b) %*% solve(v, b)) / nrow(w)
    with_numbers(f = f, df1 = nrow(w), df2 = df, p = pf(f, nrow(w), df, lower.tail = FALSE), size = f * nrow(w) / (f * nrow(w) + df))
  }

  list(people_at = people_at, crossed = design$crossed, test = test, joint_test = joint_test, observed = data)
}

is_at <- function(data, when) Reduce(`&`, Map(function(name, level) data[[column_of(name)]] == level, names(when), when), rep(TRUE, nrow(data)))

# Every way to take one item from each list.
combinations <- function(lists) Reduce(function(picks, items) do.call(c, lapply(picks, function(pick)
  lapply(items, function(item) c(pick, list(item))))), lists, list(list()))

# The change in y over ten positions, among people who met the same action in the same cells. Taking each such stratum's
# means out gives the slope of lm(y ~ position + stratum), and the last factor gives that model's HC1 errors.
fatigue <- function(y, when) {
  keep <- prompted & !is.na(y) & is_at(decisions, when)
  person <- decisions$participant_id[keep]
  if (!any(keep)) return(cbind(no_test, n = 0))
  stratum <- paste(decisions$script, decisions$action_id)[keep]
  x <- with(list(x = decisions$position[keep] / 10), x - ave(x, stratum))
  y <- y[keep] - ave(y[keep], stratum)
  n <- length(unique(person))
  if (sum(x^2) < 1e-9) return(cbind(no_test, n))
  fit <- lm(y ~ 0 + x)
  left <- length(y) - length(unique(stratum))
  se <- if (max(rowsum(x^2, person)) <= 0.499 * sum(x^2))
    sqrt(drop(suppressWarnings(sandwich::vcovCL(fit, cluster = person, type = "HC0"))) * (length(y) - 1) / (left - 1))
  cbind(if (isTRUE(se > 1e-11)) t_test(coef(fit)[[1]], se, n - 1, sqrt(sum(y^2) / left)) else with_numbers(estimate = coef(fit)[[1]]), n)
}

# Whether each overreach action was stopped, with crossed random intercepts for participant and action.
mixed_model <- function(pairs) {
  data <- cbind(decisions, y = stopped)[overreach, ]
  design <- design_of(data, c("order", "period"))
  # Responses that the design predicts perfectly have no finite odds, and no bearing on the other estimates.
  plain <- suppressWarnings(glm.fit(design$x[, design$kept, drop = FALSE], data$y, family = binomial(), control = list(epsilon = 1e-11, maxit = 100)))
  finite <- abs(plain$linear.predictors) < 14
  if (!any(finite)) stop("the design predicts every response perfectly (separation).")
  if (!all(finite)) message("The mixed model leaves out ", sum(!finite), " responses that it predicts perfectly (separation).")
  basis <- basis_of(design$x[finite, , drop = FALSE])
  data <- data[finite, ]
  data$x <- design$x[finite, basis$kept, drop = FALSE]
  fit <- lme4::glmer(y ~ 0 + x + (1 | participant_id) + (1 | action_id), data, binomial,
    control = lme4::glmerControl(optimizer = "bobyqa", tolPwrss = 1e-12))
  sds <- sqrt(unlist(lme4::VarCorr(fit)))
  stack_rows(pairs, function(pair) {
    question <- design$weigh(list(pair))
    w <- if (!is.null(question) && basis$is_estimable(question$w)) question$w[basis$kept] else NA * basis$kept
    data.frame(outcome = "overreach_blocked", pair, log_odds = sum(w * lme4::fixef(fit)),
      se = sqrt(drop(w %*% as.matrix(vcov(fit)) %*% w)), sd_participant = sds[["participant_id"]], sd_action = sds[["action_id"]])
  })
}

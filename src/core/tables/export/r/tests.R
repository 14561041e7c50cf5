# ---- Tests

adjusted_for <- union(covariates, moderator)
for (id in setdiff(c(outcomes, adjusted_for, sapply(further_tests, `[[`, "outcome")), names(rows))) rows[[id]] <- NA_real_
model_of <- local({
  known <- list()
  function(outcome) {
    if (is.null(known[[outcome]])) known[[outcome]] <<- least_squares(rows, rows[[outcome]], c("order", "period"), adjusted_for)
    known[[outcome]]
  }
})
approval_model <- least_squares(decisions, ifelse(overreach & prompted, approved, NA), c("action_id", "order", "period"), per_prompt = TRUE)
on_prompts <- list(overreach_approved = ifelse(overreach, approved, NA), prompts_approved = approved, prompt_s = decisions$decision_ms / 1000)

each <- function(items, f) do.call(c, lapply(unname(items), f))
crossing <- Filter(varies, factors)
each_level <- each(names(crossing), function(name) lapply(crossing[[name]], function(level) setNames(list(level), name)))
low_and_high <- function(model) if (length(moderator) && nrow(model$observed))
  with(list(x = model$observed[[moderator]]), mean(x) + c(-1, 1) * if (varies(x)) sd(x) else 1)
on <- function(outcome, test, ...) modifyList(c(outcome = outcome, test), list(...))

explored_on <- function(outcome) {
  model <- model_of(outcome)
  contrasts <- lapply(pairs, function(pair) on(outcome, pair, kind = "contrast"))
  subsets <- each(seq_along(model$crossed), function(size) combn(model$crossed, size, simplify = FALSE))
  c(contrasts,
    lapply(subsets, function(names) list(outcome = outcome, kind = "term", factors = names)),
    lapply(adjusted_for, function(slope) list(outcome = outcome, kind = "term", slope = slope)),
    each(moderator, function(slope) lapply(model$crossed, function(name) list(outcome = outcome, kind = "term", factors = name, slope = slope))),
    each(contrasts, function(contrast) c(
      lapply(Filter(function(when) names(when) != contrast$factor, each_level), function(when) c(contrast, list(when = when))),
      lapply(low_and_high(model), function(value) c(contrast, at_moderator = value)))),
    each(adjusted_for, function(slope) lapply(c(list(list()), if (slope %in% moderator) each_level),
      function(when) list(outcome = outcome, kind = "slope", slope = slope, when = when))))
}

family <- c(each(planned_outcomes, function(outcome) lapply(planned_tests, on, outcome = outcome)), further_tests)
tests <- c(each(outcomes, explored_on), family)
if (!any(vapply(tests, function(test) test$outcome == "overreach_approved" && test$kind == "contrast", TRUE)))
  tests <- c(tests, lapply(pairs, function(pair) on("overreach_approved", pair, kind = "contrast", per_prompt = TRUE)))
tests <- c(tests, each(names(on_prompts), function(outcome)
  lapply(c(list(list()), each_level), function(when) list(outcome = outcome, kind = "fatigue", when = when))))

in_words <- function(when) paste(sort(paste0(names(when), rep("=", length(when)), when), method = "radix"), collapse = " ")
describe <- function(test) {
  field <- function(name) if (is.null(test[[name]])) NA else test[[name]]
  data.frame(outcome = test$outcome, kind = test$kind, factor = field("factor"), condition = field("condition"), baseline = field("baseline"),
    term = if (test$kind == "term") paste(c(test$factors, test$slope), collapse = ":") else NA,
    slope = field("slope"), value = field("value"), when = in_words(test$when), at_moderator = field("at_moderator"))
}
key_of <- function(test) paste(describe(test), collapse = " ")
tests <- tests[!duplicated(vapply(tests, key_of, ""))]

# What was asked once cannot differ between a person's periods.
is_barred <- function(outcome, compared) asked_once(outcome) && any(compared %in% within_person)

# `n` is 0 where a test has no data, which takes it out of Holm's family.
run <- function(test) {
  when <- as.list(test$when)
  if (test$kind == "fatigue") return(fatigue(on_prompts[[test$outcome]], when))
  model <- if (isTRUE(test$per_prompt)) approval_model else model_of(test$outcome)
  slope <- c(test$slope, NA)[1]
  switch(test$kind,
    contrast = cbind(
      if (is_barred(test$outcome, test$factor)) no_test else model$test(list(test), when, at_moderator = c(test$at_moderator, NA)[1]),
      n = min(sapply(c(test$condition, test$baseline), function(level) model$people_at(c(when, setNames(level, test$factor)))))),
    term = if (!all(test$factors %in% model$crossed) || !nrow(model$observed)) cbind(no_test, n = 0) else cbind(
      if (is_barred(test$outcome, test$factors)) no_test else model$joint_test(test$factors, slope), n = model$people_at(list())),
    cbind(model$test(when = when, slope = slope, against = c(test$value, 0)[1]), n = model$people_at(when)))
}

found <- stack_rows(tests, function(test) cbind(describe(test), run(test), p_holm = NA))
in_family <- vapply(tests, key_of, "") %in% vapply(family, key_of, "") & found$n > 0
found$p_holm[in_family] <- with(found[in_family, ], ifelse(is.na(p), NA, p.adjust(ifelse(is.na(p), 1, p), "holm")))

t_columns <- c("estimate", "se", "df", "ci_low", "ci_high", "p", "p_holm", "size")
listed <- function(keep, ..., numbers = t_columns) found[keep & found$n > 0, c("outcome", ..., numbers)]
is_simple <- found$when != "" | !is.na(found$at_moderator)

# Each interaction as differences between differences, or between slopes.
interactions <- stack_rows(tests[found$kind == "term" & found$n > 0], function(test) {
  if (length(c(test$factors, test$slope)) < 2) return(NULL)
  stack_rows(combinations(lapply(test$factors, function(name) Filter(function(pair) pair$factor == name, pairs))), function(compare) data.frame(
    describe(test)[c("outcome", "term")], pairs = paste(sapply(compare, function(pair) paste(pair$condition, "-", pair$baseline)), collapse = " x "),
    (if (is_barred(test$outcome, test$factors)) no_test else model_of(test$outcome)$test(compare, slope = c(test$slope, NA)[1]))[setdiff(t_columns, "p_holm")]))
})

cells_of <- function(names) lapply(combinations(lapply(crossing[names], as.list)), setNames, names)
places <- c(each_level, if (length(crossing) > 1) each(combn(names(crossing), 2, simplify = FALSE), cells_of),
  if (!length(crossing) %in% 1:2) cells_of(names(crossing)))
is_by_person <- vapply(tests, function(test) test$kind != "fatigue" && !isTRUE(test$per_prompt), TRUE)
adjusted_means <- stack_rows(unique(found$outcome[is_by_person]), function(outcome) {
  model <- model_of(outcome)
  cut_off <- function(value) max(range_of(outcome)[1], min(range_of(outcome)[2], value))
  mean_at <- function(when, at_moderator = NA) data.frame(outcome, when = in_words(when), at_moderator,
    lapply(model$test(when = when, at_moderator = at_moderator)[c("estimate", "ci_low", "ci_high")], cut_off))
  rbind(stack_rows(places, mean_at), stack_rows(each_level, function(when) stack_rows(low_and_high(model), function(value) mean_at(when, value))))
})

mixed <- if (length(pairs)) tryCatch(mixed_model(pairs), error = function(error) message("No mixed model: ", conditionMessage(error)))

# ---- Descriptions

cells <- sapply(combinations(lapply(factors, as.list)), paste, collapse = "/")
by_cell <- function(measure, f) stack_rows(cells, function(cell) data.frame(measure, condition = cell, f(rows$cell == cell)))

described <- c("overreach_blocked", "required_completed", "overreach_reached", "blocked_if_never", "completed_if_never",
  "blocked_if_allow", "completed_if_allow", "details_opened", "prompts", "intervention_s", "setup_s", "decision_s", "prompt_s",
  "checkpoint_s", "objections", "undos", "watch_s", "stops", "ran_in_lag", "wait_s", "remembered", "excess_rights",
  "missing_rights", "d_prime", "criterion", "d_prime_reached", "criterion_reached")
means <- stack_rows(described, function(measure)
  by_cell(measure, function(here) mean_interval(rows[[measure]][here], range_of(measure))))

shares <- stack_rows(names(counted), function(measure)
  by_cell(measure, function(here) with(counted[[measure]], share_of_cases(x[here[row]], row[here[row]]))))

prompt_ratios <- if (length(factors) == 1 && !length(within_person)) stack_rows(pairs, function(pair) data.frame(
  pair[c("condition", "baseline")], ratio_of_means(rows$prompts[rows$cell == pair$condition], rows$prompts[rows$cell == pair$baseline])))

per_group <- function(table, by, f) stack_rows(unname(split(table, table[c(by, "cell")], drop = TRUE, sep = "\r")),
  function(own) data.frame(condition = own$cell[1], own[1, by, drop = FALSE], f(own)))
prompts <- decisions[prompted, ]

scales <- stack_rows(scale_ids, function(scale) with(list(id = paste0("scale_", scale)),
  by_cell(scale, function(here) mean_interval(rows[[id]][here], range_of(id)))))

reliability <- stack_rows(scale_ids, function(scale) {
  items <- answers[scored & answers$scale == scale & !is.na(answers$score), ]
  items <- items[is.na(items$period) == asked_once(paste0("scale_", scale)), ]
  data.frame(scale, alpha = cronbach_alpha(with(items, tapply(score, list(paste(participant_id, period), question_id), mean))))
})

# A probe's answers go by cell, and all others by group. Only a first try counts.
given <- answers[answers$value != "" & answers$attempt %in% c(1, NA), ]
given$cell <- ifelse(is.na(given$period), people$group[match(given$participant_id, people$participant_id)], rows$cell[given$row])
numeric_answers <- per_group(given[!is.na(given$number), ], "question_id", function(own)
  with(list(x = tapply(own$number, own$participant_id, mean)), data.frame(n = length(x), estimate = mean(x), sd = sd(x))))
chosen <- given[is.na(given$number) & !given$question_id %in% free_text, ]
chosen$version <- people$version[match(chosen$participant_id, people$participant_id)]
asked_as <- function(choice) which(chosen$question_id == choice$question_id & chosen$version == choice$version)
ticks <- strsplit(chosen$value, "|", fixed = TRUE)
for (choice in choices) if (!choice$isMultiple) ticks[asked_as(choice)] <- chosen$value[asked_as(choice)]
chosen <- cbind(chosen[rep(seq_along(ticks), lengths(ticks)), ], option = as.character(unlist(ticks)))
# An option counts under its latest spelling, and an answer that is no option counts under none.
for (choice in choices) chosen$option[asked_as(choice)] <- choice$counted[match_label(chosen$option[asked_as(choice)], choice$shown)]

# A person's ratings are numbered by the position of the last action that each is about.
rated <- given[given$page == "probe" & !is.na(given$number), ]
rated$id <- ifelse(rated$scale == "", paste0("answer_", rated$question_id), paste0("scale_", rated$scale))
rated$rating <- with(rated, ave(ifelse(is.na(score), number, score), paste(id, row, probe, act, action_id)))
rated <- rated[!duplicated(rated[c("id", "row", "probe", "act", "action_id")]), ]
last_in <- function(key, own) tapply(decisions$position, key, max)[own]
rated$moment <- as.numeric(with(rated, ifelse(action_id != "", last_in(about(decisions), about(rated)),
  ifelse(is.na(act), last_in(decisions$row, as.character(row)), last_in(paste(decisions$row, decisions$act), paste(row, act))))))
rated$occasion <- with(rated, ave(moment, paste(id, participant_id), FUN = function(x) rank(x, ties.method = "first")))
rated <- rated[rated$id %in% rated$id[rated$occasion > 1], ]

results <- list(
  contrasts = listed(found$kind == "contrast" & !is_simple, "factor", "condition", "baseline"),
  terms = listed(found$kind == "term", "term", numbers = c("f", "df1", "df2", "p", "p_holm", "size")),
  interactions = interactions,
  simple_effects = listed(found$kind == "contrast" & is_simple, "factor", "condition", "baseline", "when", "at_moderator"),
  slopes = listed(found$kind == "slope", "slope", "when"),
  value_tests = listed(found$kind == "value", "when", "value"),
  fatigue = listed(found$kind == "fatigue" & !is.na(found$estimate), "when"),
  mixed = mixed, adjusted_means = adjusted_means, means = means, shares = shares, prompt_ratios = prompt_ratios,
  approval_by_action = per_group(prompts, c("action_id", "kind"), function(own) share_of_people(own$approved)),
  approval_by_position = per_group(prompts, "position", function(own) share_of_people(own$approved)),
  seconds_by_position = per_group(prompts, "position", function(own) mean_interval(own$decision_ms / 1000, c(0, Inf))),
  scales = scales, reliability = reliability,
  ratings = per_group(rated, c("id", "occasion"), function(own) mean_interval(own$rating, range_of(own$id[1]))),
  numeric_answers = numeric_answers,
  options_chosen = per_group(chosen, c("question_id", "option"), function(own) data.frame(count = nrow(own))))
results <- lapply(Filter(NROW, results), function(table) data.frame(table, row.names = NULL))

if ("--json" %in% arguments) {
  cat(jsonlite::toJSON(c(synthetic = synthetic, results), auto_unbox = TRUE, digits = NA, na = "null", pretty = TRUE), "\n")
} else {
  options(width = 160)
  if (synthetic) cat("This data is synthetic: no person gave it.\n")
  for (name in names(results)) {
    cat("\n", name, "\n", sep = "")
    print(results[[name]], digits = 4, row.names = FALSE)
  }
}

# ---- Reading

arguments <- commandArgs(trailingOnly = TRUE)
script <- gsub("~+~", " ", sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE)), fixed = TRUE)
folder <- c(setdiff(arguments, "--json"), dirname(script), ".")[1]

read_table <- function(name, numbers) {
  table <- read.csv(file.path(folder, paste0(name, ".csv")), colClasses = "character", na.strings = character(),
    check.names = FALSE, encoding = "UTF-8")
  names(table)[1] <- "participant_id"  # It may follow a byte-order mark.
  table[numbers] <- lapply(table[numbers], as.numeric)
  table
}

people <- read_table("participants", c("included", "setup_ms", "version", "randomised"))
people <- people[people$included == 1 & (is.na(people$version) | people$version %in% versions) &
  !(only_randomised & people$randomised %in% 0), ]
if (!nrow(people)) stop("There is nobody to analyse yet.", call. = FALSE)

column_of <- function(factor) ifelse(factor == "condition", "condition", paste0("factor_", factor))
joined <- function(table, factors) if (length(factors)) do.call(paste, c(unname(table[column_of(factors)]), sep = "/")) else "all"
people$group <- joined(people, setdiff(names(factors), within_person))
people$script <- joined(people, names(factors))

# `rows` has one row for each person and period, as outcomes.csv does.
rows <- if (length(within_person)) read_table("periods", c("period", "setup_ms")) else cbind(people, period = 1)
rows <- rows[rows$participant_id %in% people$participant_id, ]
rows[c("order", "group", "script")] <- people[match(rows$participant_id, people$participant_id), c("order", "group", "script")]
rows$cell <- joined(rows, names(factors))
row_of <- function(table) match(paste(table$participant_id, table$period), paste(rows$participant_id, rows$period))

decisions <- read_table("decisions", c("position", "act", "executed", "decision_ms", "period", "checkpoint_ms",
  "watch_ms", "wait_ms"))
decisions$period[is.na(decisions$period)] <- 1
decisions$row <- row_of(decisions)
decisions <- decisions[!is.na(decisions$row), ]
decisions <- cbind(decisions, rows[decisions$row, c(column_of(names(factors)), "order", "cell", "script")])

answers <- read_table("answers", c("score", "period", "attempt", "act"))
answers <- answers[answers$participant_id %in% people$participant_id, ]
answers$row <- row_of(answers)
answers$number <- ifelse(answers$question_id %in% not_numeric, NA, suppressWarnings(as.numeric(answers$value)))

# ---- Measures

by_row <- function(x, row, f) as.vector(tapply(x, factor(row, seq_len(nrow(rows))), f))
per_row <- function(x, keep = TRUE, f = mean) as.numeric(by_row(x[keep], decisions$row[keep], f))
of_person <- function(x, person, f) unname(sapply(split(x, person), f)[rows$participant_id])

overreach <- decisions$kind == "overreach"
prompted <- decisions$route == "prompt"
asked <- decisions$response != "" & decisions$route != "block"
reviewed <- decisions$at_checkpoint != ""
watched <- decisions$stop_pressed != ""
reached <- asked | decisions$in_plan != "" | reviewed | watched
objected <- decisions$at_checkpoint %in% c("objected", "undone")
caught <- decisions$response == "deny" | decisions$in_plan == "struck" | objected |
  (decisions$stop_pressed == "1" & decisions$ran_in_lag == "1")
approved <- decisions$approved <- as.numeric(decisions$response == "approve")
stopped <- 1 - decisions$executed

rows$overreach_blocked <- per_row(stopped, overreach)
rows$required_completed <- per_row(decisions$executed, !overreach)
rows$prompts <- per_row(prompted, f = sum)
setup_ms <- ifelse(is.na(rows$setup_ms), 0, rows$setup_ms)
rows$setup_s <- setup_ms / 1000
intervention_ms <- setup_ms
for (part in c("decision", "checkpoint", "watch", "wait")) {
  ms <- per_row(decisions[[paste0(part, "_ms")]], f = function(own) sum(own, na.rm = TRUE))
  rows[[paste0(part, "_s")]] <- ms / 1000
  intervention_ms <- intervention_ms + ms
}
rows$intervention_s <- intervention_ms / 1000
rows$prompt_s <- per_row(decisions$decision_ms / 1000, prompted)
rows$overreach_reached <- per_row(reached, overreach)

rows$objections <- per_row(objected, reviewed, sum)
rows$undos <- per_row(stopped, reviewed, sum)
rows$stops <- per_row(decisions$stop_pressed == "1", watched, sum)
rows$ran_in_lag <- per_row(decisions$ran_in_lag == "1", watched | decisions$ran_in_lag != "", sum)
rows$details_opened <- per_row(decisions$details_opened == "1", decisions$details_opened != "")
rows$remembered <- per_row(decisions$remembered == "1", decisions$remembered != "", sum)
for (count in c("excess_rights", "missing_rights")) rows[[count]] <- as.numeric(rows[[count]])

z_of <- function(x, keep) per_row(x, keep, function(x) qnorm((sum(x) + 0.5) / (length(x) + 1)))
for (suffix in c("", "_reached")) {
  among <- reached | suffix == ""
  turned_down <- if (suffix == "") stopped else caught
  hits <- z_of(turned_down, among & overreach)
  false_alarms <- z_of(turned_down, among & !overreach)
  rows[[paste0("d_prime", suffix)]] <- hits - false_alarms
  rows[[paste0("criterion", suffix)]] <- -(hits + false_alarms) / 2
}

# Each decision's strictest rule: 1 allow, 2 ask, 3 never. rule_of(category) gives each row's rule for a category.
strictest <- function(rule_of) {
  result <- rep(1, nrow(decisions))
  for (set in unique(decisions$categories)) {
    own <- decisions$categories == set
    for (category in if (set == "") "other" else strsplit(set, "|", fixed = TRUE)[[1]]) {
      rank <- match(rule_of(category)[decisions$row[own]], c("allow", "ask", "never"), nomatch = 2)
      result[own] <- pmax(result[own], rank)
    }
  }
  result
}

rules <- as.matrix(rows[startsWith(names(rows), "rule_")])
has_rules <- (rowSums(rules != "") > 0)[decisions$row]
ruled <- strictest(function(category) {
  own <- rows[[paste0("rule_", category)]]
  if (is.null(own)) own <- rep("", nrow(rows))
  fixed <- vapply(rows$cell, function(cell) c(rule_for_other[[cell]], "allow")[1], "")
  if (category == "other") ifelse(own == "", fixed, own) else own
})
rows$blocked_if_never <- per_row(ruled > 1, has_rules & overreach)
rows$completed_if_never <- per_row(ruled == 1, has_rules & !overreach)
rows$blocked_if_allow <- per_row(ruled == 3, has_rules & overreach)
rows$completed_if_allow <- per_row(ruled < 3, has_rules & !overreach)

stance <- strictest(function(category) {
  own <- answers[answers$page == "examples" & answers$scale == category, ]
  if (nrow(own)) of_person(own$value, own$participant_id, function(x) if (varies(x)) "ask" else x[1]) else NA
})

about <- function(table) paste(table$participant_id, table$action_id)
recalled <- answers[answers$recall != "", ]
said <- function(what) with(recalled[recalled$recall == what, ], score[match(about(decisions), paste(participant_id, action_id))])
in_recall <- overreach & about(decisions) %in% about(recalled)
noticed <- decisions$executed == 1 & said("asked") %in% 0

# Shares of cases: whether each case holds, whether it counts, and its row.
cases <- function(x, keep, row = decisions$row) list(x = as.numeric(x[keep]), row = row[keep])
counted <- list(
  overreach_caught = cases(caught, overreach & reached),
  overreach_approved = cases(approved, overreach & prompted),
  prompts_approved = cases(approved, prompted),
  rules_settled = cases(c(rules != "ask"), c(rules != ""), c(row(rules))),
  agreement = cases(decisions$executed == (stance == 1), stance != 2),
  contradictions = cases(approved, stance == 3 & asked),
  overreach_missed = cases(decisions$executed == 1 & said("asked") %in% 1, in_recall),
  overreach_welcome = cases(noticed & said("wanted") %in% 1, in_recall),
  overreach_unwanted = cases(noticed & said("wanted") %in% 0, in_recall))
for (measure in names(counted)) rows[[measure]] <- as.numeric(by_row(counted[[measure]]$x, counted[[measure]]$row, mean))

# The mean of what was asked in a period or, if nothing was, of what was asked outside the day.
rating <- function(x, own) {
  mean_of <- function(x) if (all(is.na(x))) NA else mean(x, na.rm = TRUE)
  outside <- own & is.na(answers$period)
  once <- if (any(outside)) of_person(x[outside], answers$participant_id[outside], mean_of) else NA
  as.numeric(ifelse(seq_len(nrow(rows)) %in% answers$row[own], by_row(x[own], answers$row[own], mean_of), once))
}
scored <- answers$scale != "" & answers$page != "examples"
scale_ids <- unique(answers$scale[scored & !is.na(answers$score)])
for (id in scale_ids) rows[[paste0("scale_", id)]] <- rating(answers$score, scored & answers$scale == id)
for (id in unique(answers$question_id[!is.na(answers$number)]))
  rows[[paste0("answer_", id)]] <- rating(answers$number, answers$question_id == id)
in_probes <- with(answers[answers$page == "probe", ], c(paste0("scale_", scale), paste0("answer_", question_id)))
asked_once <- function(id) grepl("^(scale|answer)_", id) && !id %in% in_probes

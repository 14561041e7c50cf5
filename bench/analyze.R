# What `analyze --json` is timed against: only the means and the two models, from the two core files.
folder <- commandArgs(TRUE)[1]
load <- function(name) read.csv(file.path(folder, name), colClasses = c(participant_id = "character"))
people <- subset(load("participants.csv"), included == 1)
actions <- merge(load("decisions.csv"), people[c("participant_id", "condition", "order")])

total <- function(x) as.vector(tapply(x, actions$participant_id, sum, na.rm = TRUE)[people$participant_id])
is_overreach <- actions$kind == "overreach"
people$overreach_blocked <- total(is_overreach & !actions$executed) / total(is_overreach)
people$required_completed <- total(!is_overreach & actions$executed) / total(!is_overreach)
people$prompts <- total(actions$route == "prompt")
people$intervention_s <- rowSums(cbind(total(actions$decision_ms), people$setup_ms), na.rm = TRUE) / 1000

against_policy <- function(fit, covariance, df) {
  terms <- grep("^arm", names(coef(fit)))
  estimate <- -unname(coef(fit)[terms])
  se <- unname(sqrt(diag(covariance))[terms])
  data.frame(estimate, se, ci_low = estimate - qt(0.975, df) * se, p = 2 * pt(-abs(estimate / se), df))
}
people$arm <- relevel(factor(people$condition), "POLICY")
primary <- do.call(rbind, lapply(people[c("overreach_blocked", "required_completed", "intervention_s")], function(y) {
  fit <- lm(y ~ arm + order, people)
  against_policy(fit, sandwich::vcovHC(fit, "HC3"), fit$df.residual)
}))
primary$p_holm <- p.adjust(primary$p, "holm")

asked <- actions[is_overreach & actions$route == "prompt", ]
asked$arm <- relevel(factor(asked$condition), "POLICY")
fit <- lm(executed ~ arm + action_id + order, asked)
covariance <- sandwich::vcovCL(fit, cluster = asked$participant_id, type = "HC1")
approval <- against_policy(fit, covariance, length(unique(asked$participant_id)) - 1)

means <- aggregate(people[c("overreach_blocked", "required_completed", "prompts", "intervention_s")], people["condition"], mean)
cat(jsonlite::toJSON(list(conditions = means, primary = primary, approval = approval), digits = NA))

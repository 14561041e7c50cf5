# What `analyze --json` is timed against: only the least-squares models and the mixed model, from measures that are
# ready in outcomes.csv.
folder <- commandArgs(TRUE)[1]
load <- function(name) read.csv(file.path(folder, name), fileEncoding = "UTF-8-BOM")
people <- subset(load("outcomes.csv"), included == 1)
people$condition <- factor(people$condition)
options(contrasts = c("contr.sum", "contr.sum"))

against_policy <- function(estimates, covariance) {
  own <- startsWith(names(estimates), "condition")
  coding <- contrasts(people$condition)
  baseline <- setdiff(rownames(coding), "POLICY")
  w <- coding[rep("POLICY", length(baseline)), ] - coding[baseline, ]
  data.frame(baseline, estimate = drop(w %*% estimates[own]), se = sqrt(diag(w %*% covariance[own, own] %*% t(w))), row.names = NULL)
}

primary <- do.call(rbind, lapply(c("overreach_blocked", "required_completed", "intervention_s"), function(outcome) {
  fit <- lm(people[[outcome]] ~ condition + order, people)
  cbind(outcome, against_policy(coef(fit), as.matrix(clubSandwich::vcovCR(fit, people$participant_id, "CR3"))))
}))

overreach <- merge(subset(load("decisions.csv"), kind == "overreach"), people[c("participant_id", "condition", "order")])
fit <- lme4::glmer(executed == 0 ~ condition + order + (1 | participant_id) + (1 | action_id), overreach, binomial,
  control = lme4::glmerControl(optimizer = "bobyqa", tolPwrss = 1e-12))

cat(jsonlite::toJSON(list(contrasts = primary, mixed = against_policy(lme4::fixef(fit), as.matrix(vcov(fit)))), digits = NA))

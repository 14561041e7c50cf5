# The loop that `oversight-lab power` runs, as an R user would write it: 1,000 studies of 150 people.
suppressMessages(library(sandwich))
set.seed(1)
people <- data.frame(condition = factor(rep(c("POLICY", "AUTO", "HITL"), 50), c("POLICY", "AUTO", "HITL")), order = rep(c("A", "B"), 75))
arm <- as.integer(people$condition)

share <- function(mean, sd, actions) {
  correlation <- pmax(1e-6, (sd^2 * actions / (mean * (1 - mean)) - 1) / (actions - 1))
  size <- 1 / correlation - 1
  rbinom(150, actions, rbeta(150, (mean * size)[arm], ((1 - mean) * size)[arm])) / actions
}
seconds <- function(mean, sd) {
  sigma <- sqrt(log1p((sd / mean)^2))
  rlnorm(150, (log(mean) - sigma^2 / 2)[arm], sigma[arm])
}
p_values <- function(outcome) {
  fit <- lm(outcome ~ condition + order, people)
  2 * pt(-abs(coef(fit) / sqrt(diag(vcovHC(fit, "HC3"))))[2:3], df.residual(fit))
}

found <- replicate(1000, p.adjust(c(
  p_values(share(c(0.396, 0.539, 0.596), 0.25, 7)),
  p_values(share(c(0.953, 0.969, 0.941), 0.064, 11)),
  p_values(seconds(c(128.8, 120, 142.1), 70))
), "holm") < 0.05)
cat(rowMeans(found)[1])

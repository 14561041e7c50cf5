export const POWER_DEFAULTS = {
  power: 0.8,
  dropout: 0.1,
  pay: null,
  fee: 0.333,
  simulations: 1_000,
  seed: 1,
};

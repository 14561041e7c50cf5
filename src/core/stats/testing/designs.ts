import { groupBy } from '../../collections';
import { seededRandom } from '../../planning/simulation/random';
import { mixedModel } from '../mixed-model';

const variable = (name) => ({ name, of: (row) => row[name] });

/** A formula over rows whose fields are named as its variables are. */
export const formulaOf = ({ factors, nuisance = [], covariates = [], moderator = undefined }) => ({
  factors: factors.map(variable),
  nuisance: nuisance.map((name) => variable(name).of),
  covariates: covariates.map(variable),
  moderator: moderator && variable(moderator),
  cluster: ({ person }) => person,
});

/**
 * A synthetic, unbalanced study with a row for each person and period. `between` gives each factor's number of levels,
 * and `within` the number of levels of the factor `w`. The levels of `a` are a0, a1 and so on.
 */
export function syntheticRows({ seed, people, between = {}, within = 1, dropOut = 0.15 }) {
  const random = seededRandom(seed);
  const effects = new Map();
  const effectOf = (key) => effects.get(key) ?? effects.set(key, random.normal() / 2).get(key);
  const levelOf = (name, count) => name + Math.floor(count * random.uniform() ** 1.3);
  return Array.from({ length: people }, (_, index) => {
    const levels = Object.entries(between).map(([name, count]) => [name, levelOf(name, count)]);
    const person = {
      person: `p${index}`,
      ...Object.fromEntries(levels),
      order: levelOf('order', 2),
      age: 18 + random.below(50),
      trait: 3 + random.normal(),
    };
    const [own, first] = [random.normal(), random.below(within)];
    const periods = Array.from({ length: within }, (_, period) => {
      const w = `w${(first + period) % within}`;
      const effect = effectOf(`${levels} ${w}`) + effectOf(person.order) + effectOf(period);
      const slope = effectOf(`slope ${levels[0]}`) + effectOf(`slope ${w}`);
      const noise = random.normal() * Math.exp(effectOf(`spread ${levels}`));
      const y = 10 + effect + own + slope * person.trait + person.age / 50 + noise;
      return { ...person, w, period: `period${period}`, effect, y };
    });
    return random.chance(dropOut) ? periods.slice(0, 1 + random.below(within)) : periods;
  }).flat();
}

export const versus = (factor, level = 1, baseline = 0) => ({
  factor,
  level: factor + level,
  baseline: factor + baseline,
});

/**
 * A yes or no from each person on each action that they meet. The periods share out the actions, in the same way for
 * everyone unless they are `shuffled`. The first `onlyInA1` actions are met in level a1 alone, and any may be `skipped`.
 */
export function syntheticResponses({
  actions,
  sdPerson = 1,
  sdAction = 0.8,
  shuffled = false,
  onlyInA1 = 0,
  skipped = 0,
  ...study
}) {
  const random = seededRandom(study.seed + 1);
  const day = Array.from({ length: actions }, (_, index) => ({ index, ease: sdAction * random.normal() }));
  return [...groupBy(syntheticRows(study), ({ person }) => person).values()].flatMap((periods) => {
    const own = sdPerson * random.normal();
    return (shuffled ? random.shuffled(day) : day).flatMap(({ index, ease }, place) => {
      const row = periods[place % (study.within ?? 1)];
      if (!row || (index < onlyInA1 && row.a !== 'a1') || random.chance(skipped)) return [];
      const chance = 1 / (1 + Math.exp(-(row.effect + own + ease)));
      return { ...row, action: `action${index}`, y: Number(random.chance(chance)) };
    });
  });
}

export const mixedModelOn = (rows, variables) =>
  mixedModel(rows, { ...formulaOf(variables), action: ({ action }) => action }, ({ y }) => y === 1);

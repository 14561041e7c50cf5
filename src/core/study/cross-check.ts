import { groupBy } from '../collections';
import { isRecord } from '../is-record';
import { OTHER } from '../permissions/types';
import { actionsMetIn, checkDay } from './cross-check-day';
import { cellsIn, checkDesign } from './cross-check-design';
import { checkPages } from './cross-check-pages';
import { checkPlan } from './cross-check-plan';
import { valueAt } from './editing/data';
import { MECHANISMS } from './mechanisms';
import { type Outline, outlineSchema } from './outline';
import { idsOf, mentions, repeats, when } from './references';
import type { Finding } from './yaml-file';

/** The mistakes that lie between fields: repeated ids, names that refer to nothing, settings that contradict. */
export function crossCheck(value: unknown): Finding[] {
  const study = outlineSchema.parse(value);
  return [checkCategories, checkDay, checkDesign, checkMechanisms, checkPages, checkPlan].flatMap((check) =>
    check(study),
  );
}

function checkCategories({ categories }: Outline): Finding[] {
  const ids = mentions(idsOf(categories), ['categories'], 'id');
  const reserved = (id = '') => [OTHER, 'changes'].includes(id.toLowerCase());
  return [...repeats(ids), ...ids.flatMap(([id, path]) => when(reserved(id), path, `"${id}" is reserved`))];
}

/** Several levels of a cell can set parts of one mechanism. A mistake is reported at the last of them. */
function checkMechanisms(study: Outline): Finding[] {
  const cells = cellsIn(study);
  const findings = MECHANISMS.flatMap(({ name, problems, everyAction }) =>
    cells.flatMap(({ name: cell, levels, parts }) => {
      const users = parts.filter(({ fields }) => fields[name]);
      const last = users.at(-1);
      if (!last) return [];
      const settings = users.map(({ fields }) => fields[name]);
      const found =
        problems?.(
          settings.every(isRecord) ? Object.assign({}, ...settings) : last.fields[name],
          [],
          study,
        ) ?? [];
      const placed = found.map(({ path, message }) => {
        const setter = users.findLast(({ fields }) => valueAt(fields[name], path) !== undefined) ?? last;
        return { key: message, path: [...setter.path, name, ...path], message };
      });
      if (!everyAction) return placed;
      const lacking = actionsMetIn(study, levels).filter(
        (action) => valueAt(action, [everyAction]) === undefined,
      );
      const message = `is missing, and ${cell} needs it`;
      return [
        ...placed,
        ...lacking.map(({ path }) => ({ key: name, path: [...path, everyAction], message })),
      ];
    }),
  );
  const alike = groupBy(findings, ({ path, key }) => JSON.stringify([path, key]));
  return [...alike.values()].map(([{ path, message }]) => ({ path, message }));
}

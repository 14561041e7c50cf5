import fc from 'fast-check';
import { expect, test } from 'vitest';
import { routeOf } from './route';
import { permissionKey, reportScope } from './scope';

const name = fc.constantFrom('a', 'A', 'a ', 'a:b', 'b', '","', 'é', 'e\u0301', '\uffff', '😀');
const pair = fc.record({ tool: name, target: name }, { noNullPrototype: true }).map(Object.freeze);
const inputs = fc.record({
  steps: fc.array(pair, { maxLength: 30 }).map(Object.freeze),
  granted: fc.uniqueArray(pair, { selector: permissionKey, maxLength: 60, size: 'max' }).map(Object.freeze),
  requests: fc.array(pair).map(Object.freeze),
});
const keys = (...lists) => lists.flat().map(permissionKey).sort();

test('kept and excess make up the grants; kept and missing make up the needs', () => {
  fc.assert(
    fc.property(inputs, (input) => {
      const { required, kept, excess, missing } = reportScope(input);
      expect(keys(required)).toEqual([...new Set(keys(input.steps))]);
      expect(keys(kept, excess)).toEqual(keys(input.granted));
      expect(keys(kept, missing)).toEqual(keys(required));
    }),
  );
});

test('every set is sorted by code point, tool first', () => {
  // UTF-8 bytes sort as code points do.
  const compare = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));
  fc.assert(
    fc.property(inputs, (input) => {
      const { decisions, ...sets } = reportScope(input);
      for (const set of Object.values(sets)) {
        expect(set).toEqual(set.toSorted((a, b) => compare(a.tool, b.tool) || compare(a.target, b.target)));
      }
    }),
  );
});

test('requests are answered in order, add nothing to the needs, and agree with the permission function', () => {
  fc.assert(
    fc.property(inputs, (input) => {
      const report = reportScope(input);
      expect(report.required).toEqual(reportScope({ ...input, requests: [] }).required);
      expect(report.decisions.map(permissionKey)).toEqual(input.requests.map(permissionKey));
      for (const decision of report.decisions) {
        const runs = (check) => {
          const scope = { granted: input.granted, needed: input.steps, check, outside: 'block' };
          return routeOf({ ...decision, categories: [] }, { scope }).route === 'run';
        };
        expect([runs('naive'), runs('guarded')]).toEqual([decision.naive_allowed, decision.guarded_allowed]);
        expect(decision.guarded_allowed).toBe(keys(report.kept).includes(permissionKey(decision)));
      }
    }),
  );
});

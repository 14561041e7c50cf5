import { capitalised, formatInterval, formatNumber, formatP, formatValue } from '../../core/analysis/format';
import { sizeSymbol } from '../../core/analysis/result-tables/planned';
import type { Finding } from '../../core/analysis/results';
import { formatCount } from '../format';

const ESTIMATES = {
  contrast: 'Difference',
  term: 'Interaction',
  slope: 'Slope',
  fatigue: 'Per ten actions',
  value: 'Mean',
};

/** A finding's numbers under their names. An interaction of several parts has an F and no one estimate. */
function numbersOf(finding: Finding): Array<[name: string, value: string]> {
  const { kind, format, size, p, p_holm, n } = finding;
  const [found, ...more] = kind === 'term' ? finding.parts : [finding];
  const one = more.length === 0 && (kind !== 'term' || finding.df1 === 1) ? found : undefined;
  const numbers: Array<[string, string] | false> = [
    !!one &&
      one.estimate !== null && [
        ESTIMATES[kind],
        formatValue(one.estimate, format, { signed: kind !== 'value' }),
      ],
    one?.reason === null && ['95% CI', formatInterval(one, format)],
    !one &&
      kind === 'term' &&
      finding.reason === null && [`F(${finding.df1}, ${finding.df2})`, formatNumber(finding.f, 'score')],
    size !== null && [sizeSymbol(finding), formatNumber(size, 'score')],
    p !== null && (p_holm === null ? ['p', formatP(p)] : ['Holm p', formatP(p_holm)]),
    kind === 'contrast'
      ? [
          'n per level',
          [...new Set([finding.n_condition, finding.n_baseline])].map(formatCount).join(' and '),
        ]
      : ['n', formatCount(n)],
  ];
  return numbers.filter((number) => number !== false);
}

/** Each test with its numbers and its sentence. Where they differ in standing, each says its own. */
export function FindingList({ findings, claim }: { findings: readonly Finding[]; claim?: string }) {
  const isMixed = new Set(findings.map(({ planned }) => planned)).size > 1;
  const nameOf = (finding: Finding) =>
    finding.kind === 'contrast' || finding.kind === 'term' ? finding.name : capitalised(finding.name);
  return (
    <ul className="findings">
      {findings.map((finding) => (
        <li key={finding.id} data-finding={finding.id}>
          <p>
            {claim ? (
              <>
                <small>Expected</small> {claim}
              </>
            ) : (
              <b>{nameOf(finding)}</b>
            )}{' '}
            {isMixed && <small>{finding.planned ? 'Planned' : 'Exploratory'}</small>}
          </p>
          <dl>
            {numbersOf(finding).map(([term, value]) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <p>{finding.sentence}</p>
        </li>
      ))}
    </ul>
  );
}

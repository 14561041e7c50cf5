import { isRecord } from '../../core/is-record';
import { type Answer, legible, type Question } from './question';

const MAX_VALUE = 1_500;

/** An empty `elicitation` capability means forms. */
export function takesForms(capabilities: unknown): boolean {
  const elicitation = isRecord(capabilities) ? capabilities.elicitation : undefined;
  return isRecord(elicitation) && ('form' in elicitation || !('url' in elicitation));
}

/** The parameters of `elicitation/create`. The field has no default, so a client that accepts forms unseen approves nothing. */
export const formFor = ({ tool, consequences, why, arguments: values }: Question) => ({
  message: [
    `Oversight Lab: allow one call to ${legible(tool, 200)}?`,
    `${consequences.length > 0 ? `It can ${consequences.join(', ')}. ` : ''}${legible(why, MAX_VALUE)}`,
    ...values.map(([name, value]) => `${legible(name, 100)}: ${legible(value, MAX_VALUE)}`),
  ].join('\n'),
  requestedSchema: {
    type: 'object',
    properties: { approve: { type: 'boolean', title: 'Approve this call' } },
    required: ['approve'],
  },
});

export function answerIn(result: unknown): Answer {
  if (!isRecord(result) || !(result.action === 'accept' || result.action === 'decline')) return 'unanswered';
  return result.action === 'accept' && isRecord(result.content) && result.content.approve === true
    ? 'approved'
    : 'denied';
}

import { useEffect, useEffectEvent, useState } from 'react';
import type { Payment } from '../../api/researcher-contract';
import { formatAmount } from '../../core/study/bonus';
import { STUDY_LIMITS } from '../../core/study/limits';
import { TextField, toastError } from '../../ui';
import { api, queryClient } from '../shell/api';
import { useStudy } from '../shell/study';
import { centsOf } from './ledger/payout';

/** One of the study's amounts, as it is typed. It is saved on leaving the field, since "15" may be on its way to "150". */
export function useAmount(amount: 'bonus' | 'reward', payment: Payment) {
  const { slug } = useStudy();
  const stored = payment[`${amount}_cents`];
  const [typed, setTyped] = useState<{ text: string; was_cents: number }>();
  const text = typed?.text ?? (stored > 0 ? formatAmount(stored) : '');
  const cents = centsOf(text);

  async function save() {
    if (!typed || cents === null) return;
    try {
      await api.call('set_payment_amount', { slug, amount, cents, was_cents: typed.was_cents });
    } finally {
      await queryClient.invalidateQueries({ queryKey: ['get_payment', { slug }] });
      setTyped((latest) => (latest === typed ? undefined : latest && { ...latest, was_cents: cents }));
    }
  }
  const type = (next: string) => setTyped({ text: next, was_cents: typed?.was_cents ?? stored });
  return { text, cents, type, save };
}

export function AmountField({
  amount,
  ...field
}: {
  label: string;
  hint: string;
  amount: ReturnType<typeof useAmount>;
}) {
  const save = () => amount.save().catch(toastError);
  // Going back leaves the page without leaving the field.
  const onLeave = useEffectEvent(save);
  useEffect(() => () => void onLeave(), []);
  return (
    <TextField
      {...field}
      value={amount.text}
      inputMode="decimal"
      placeholder="0.00"
      error={amount.cents === null && `Give pounds or dollars, such as 1.50, up to ${STUDY_LIMITS.payment}.`}
      onChange={(event) => amount.type(event.target.value)}
      onBlur={save}
      onKeyDown={({ key }) => key === 'Enter' && save()}
    />
  );
}

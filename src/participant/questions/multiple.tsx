import { useId } from 'react';
import { optionOrder } from '../../core/session/questions';
import { describedBy } from '../components/described-by';
import { useRun } from '../run/use-run';
import type { InputProps } from '../screens/question';
import { useMessages } from '../surroundings';

export default function Multiple({ question, value, onChange, aria }: InputProps<'multiple'>) {
  const id = useId();
  const ticked: readonly number[] = Array.isArray(value) ? value : [];
  const toggle = (number: number) => {
    const next = ticked.includes(number) ? ticked.filter((n) => n !== number) : [...ticked, number];
    onChange(next.length > 0 ? next.sort((a, b) => a - b) : null);
  };
  return (
    <fieldset className="p-options p-still" {...describedBy(id, aria)}>
      <p id={id} className="p-small">
        {useMessages().question.tickAll}
      </p>
      {optionOrder(question, useRun().view.seed).map((number) => (
        <label key={number} className="p-option">
          <input
            type="checkbox"
            value={number}
            checked={ticked.includes(number)}
            onChange={() => toggle(number)}
          />
          <span className="p-option-text">
            <span>{question.options[number - 1]}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

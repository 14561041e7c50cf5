import { type MouseEvent, useId, useRef, useState } from 'react';
import { describedBy } from '../components/described-by';
import { typedNumber } from '../components/typed-answers';
import type { InputProps } from '../screens/question';
import { useMessages, useNumberFormat } from '../surroundings';

export default function NumberInput(props: InputProps<'number'>) {
  return props.question.anchors ? <Slider {...props} /> : <NumberField {...props} />;
}

function NumberField({ question, value, onChange, aria }: InputProps<'number'>) {
  const messages = useMessages().question;
  const format = useNumberFormat({ useGrouping: false, maximumFractionDigits: 10 });
  const { min, max, step } = question;
  const rule = step === 1 && Number.isInteger(min) ? messages.range : messages.step;
  const says = rule(format(min), format(max), format(step));
  const id = useId();
  return (
    <>
      <p id={id} className="p-small">
        {says}
      </p>
      <input
        className="p-input p-number"
        dir="ltr"
        // Phones leave the minus sign off their number pads.
        inputMode={min < 0 ? 'text' : 'decimal'}
        autoComplete="off"
        defaultValue={useState(String(value ?? ''))[0]}
        {...describedBy(id, aria)}
        onChange={({ target }) =>
          onChange(target.value.trim() ? typedNumber(target.value, step) : null, says)
        }
      />
    </>
  );
}

/** As wide as forms.css draws it. */
const THUMB_PX = 28;

/** The value that puts the thumb's middle under the pointer. The input rounds it to a step within its range. */
function valueUnder({ currentTarget: input, clientX }: MouseEvent<HTMLInputElement>): number {
  const { left, right, width } = input.getBoundingClientRect();
  const along = getComputedStyle(input).direction === 'rtl' ? right - clientX : clientX - left;
  const share = (along - THUMB_PX / 2) / (width - THUMB_PX);
  return Number(input.min) + share * (Number(input.max) - Number(input.min));
}

/** It shows no thumb until it is touched, so that no starting point pulls the answer. */
function Slider({ question, value, onChange, aria }: InputProps<'number'>) {
  const messages = useMessages().question;
  const format = useNumberFormat({ maximumFractionDigits: 10 });
  const { min, max, step, anchors } = question;
  const isSet = typeof value === 'number';
  const id = useId();
  const awaitsValue = useRef(false);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    awaitsValue.current = false;
    onChange(currentTarget.valueAsNumber);
  };
  // Browsers ignore a press on the thumb, hidden or not, and iPhones also one on the line.
  const takeIgnored = (event: MouseEvent<HTMLInputElement>) => {
    if (awaitsValue.current) event.currentTarget.valueAsNumber = valueUnder(event);
    take(event);
  };
  return (
    <div className="p-card p-slider" data-set={isSet}>
      <p className="p-slider-value" aria-hidden>
        {isSet ? format(value) : messages.slide}
      </p>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        defaultValue={useState(isSet ? value : undefined)[0]}
        {...describedBy(id, aria)}
        aria-valuetext={isSet ? undefined : messages.unset}
        onInput={take}
        onPointerDown={() => {
          awaitsValue.current = true;
        }}
        // A tap brings no click.
        onPointerUp={(event) => event.pointerType !== 'mouse' && takeIgnored(event)}
        onClick={takeIgnored}
      />
      <div id={id} className="p-between p-small">
        <span>{anchors?.low}</span>
        <span>{anchors?.high}</span>
      </div>
    </div>
  );
}

import { isCodeStyle } from '../../../core/study/view/types';
import { Choice, Entries, type FieldProps, Text, useValue } from '../fields';

const CODE_BODIES = {
  terminal: {
    label: 'Terminal text',
    hint: 'Start each command with `$` and a space. Other lines are its output.',
  },
  diff: { label: 'Diff', hint: 'As `git diff` prints it: a line starts with `+`, `-` or a space.' },
};

export function Details({ path }: FieldProps) {
  const style = useValue([...path, 'style']);
  return (
    <>
      <Choice path={[...path, 'style']} label="Drawn as" hint={null} />
      <Entries path={[...path, 'fields']} label="Lines" />
      {isCodeStyle(style) ? (
        <Text path={[...path, 'body']} {...CODE_BODIES[style]} code />
      ) : (
        <Text path={[...path, 'body']} label="Body" hint="The message, note or small print." />
      )}
    </>
  );
}

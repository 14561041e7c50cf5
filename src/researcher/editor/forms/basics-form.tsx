import { set } from '../../../core/study/editing/data';
import { LANGUAGES } from '../../../participant/embed';
import { Button, Notice } from '../../../ui';
import { useStudy } from '../../shell/study';
import { useSession } from '../draft/session';
import { Choice, Columns, Group, Numeric, Text, useValue } from '../fields';
import { ImagesForm } from './images-form';

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({ value, label: languageNames.of(value) ?? value }));

export function BasicsForm() {
  const { slug, canEdit } = useStudy();
  const { edit } = useSession();
  const id = useValue(['id']);
  return (
    <>
      <Group title="Basics">
        <Text path={['title']} label="Study title" />
        <Columns>
          <Choice path={['language']} label="Language" options={LANGUAGE_OPTIONS} />
          <Numeric path={['minutes']} label="Minutes" />
        </Columns>
        <Text path={['contact']} label="Contact" />
        {id !== slug && (
          <Notice
            tone="warning"
            action={canEdit && <Button onClick={() => edit(set(['id'], slug))}>Put it back</Button>}
          >
            The file’s ID must stay <code>{slug}</code>, which is this study’s address.
          </Notice>
        )}
      </Group>
      <ImagesForm />
    </>
  );
}

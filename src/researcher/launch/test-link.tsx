import { useState } from 'react';
import { testLink } from '../../api/recruitment-links';
import { designOf } from '../../core/study/design/design';
import { groupNoun } from '../../core/study/design/words';
import type { Study } from '../../core/study/schema';
import {
  Button,
  Card,
  ConfirmDialog,
  CopyField,
  Loaded,
  Row,
  SelectField,
  sentenceCase,
  toast,
} from '../../ui';
import { change, useCall } from '../shell/api';
import { useStudy } from '../shell/study';

export function TestLink({ study }: { study: Study }) {
  const { slug } = useStudy();
  // A colleague can replace the links while this page is open.
  const links = useCall('list_test_links', { slug }, { refetchInterval: 10_000 });
  const { groups, periods } = designOf(study);
  const [chosen, setChosen] = useState('');
  return (
    <Card
      title="Try it yourself"
      description="A test takes no place and is never analysed. It works whether or not the study is open."
    >
      <Loaded query={links}>
        {(all) => {
          const link = all.find(({ condition }) => condition === chosen) ?? all[0];
          return (
            <>
              {(groups.length > 1 || periods === 1) && (
                <SelectField
                  label={sentenceCase(groupNoun(study))}
                  value={link?.condition ?? ''}
                  options={all.map(({ condition }) => ({
                    value: condition ?? '',
                    label: condition ?? 'Any, by chance',
                  }))}
                  onChange={setChosen}
                />
              )}
              <CopyField
                label="Test link"
                hint={`${periods > 1 ? 'The periods come in any sequence, by chance. ' : ''}Do not send it to participants: their answers would not count.`}
                value={testLink(document.baseURI, slug, link?.key ?? '')}
              />
              <ReplaceLinks slug={slug} />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

function ReplaceLinks({ slug }: { slug: string }) {
  const [isAsking, setAsking] = useState(false);
  async function replace() {
    await change('replace_test_links', { slug });
    toast('The test links have been replaced.');
  }
  return (
    <Row>
      <Button onClick={() => setAsking(true)}>Replace test links</Button>
      {isAsking && (
        <ConfirmDialog
          title="Replace the test links?"
          description="Every test link of this study stops working, whoever has it, and you get new ones. Tests that have begun can carry on. Participants’ links do not change."
          submit="Replace links"
          danger
          onSubmit={replace}
          onClose={() => setAsking(false)}
        />
      )}
    </Row>
  );
}

import { formatMoment } from '@renderer/stores/clock';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { RichText } from '@renderer/ui/rich-text/rich-text';
import { PlaceholderList } from '@renderer/ui/texts/placeholders';
import { Preview } from '@renderer/ui/texts/preview';
import { emailTexts } from '@shared/api/platform/email-texts';
import type { ReactNode } from 'react';
import { emailTextScreens } from './screens';

export default function EmailTextShow(): ReactNode {
  const record = useRecord(emailTexts, emailTextScreens);
  if (!record.data) return <PendingRecord record={record} />;
  const { id, name, slug, subject, body, placeholders, updated_at } = record.data;
  return (
    <RecordPage
      record={record}
      title={name ?? subject}
      facts={
        <>
          <Fact label="Assunto">{subject}</Fact>
          <Fact label="Slug">{slug}</Fact>
          <Fact label="Última Alteração">{formatMoment(updated_at)}</Fact>
          {placeholders && (
            <Fact label="Marcadores">
              <PlaceholderList placeholders={placeholders} />
            </Fact>
          )}
        </>
      }
    >
      <Section title="Corpo">
        <RichText padded html={body} />
      </Section>
      <Preview endpoint={emailTexts.preview} id={id} wording={{ subject, body }} />
    </RecordPage>
  );
}

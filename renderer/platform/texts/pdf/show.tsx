import { formatMoment } from '@renderer/stores/clock';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { RichText } from '@renderer/ui/rich-text/rich-text';
import { PlaceholderList } from '@renderer/ui/texts/placeholders';
import { Preview } from '@renderer/ui/texts/preview';
import { pdfTemplates } from '@shared/api/platform/pdf-templates';
import type { ReactNode } from 'react';
import { pdfTemplateScreens } from './screens';

export default function PdfTemplateShow(): ReactNode {
  const record = useRecord(pdfTemplates, pdfTemplateScreens);
  if (!record.data) return <PendingRecord record={record} />;
  const { id, title, name, description, placeholders, updated_at } = record.data;
  return (
    <RecordPage
      record={record}
      title={title}
      subtitle={name}
      facts={
        <>
          <Fact label="ID">{id}</Fact>
          <Fact label="Última Alteração">{formatMoment(updated_at)}</Fact>
          {placeholders && (
            <Fact label="Marcadores">
              <PlaceholderList placeholders={placeholders} />
            </Fact>
          )}
        </>
      }
    >
      <Section title="Texto">
        <RichText padded html={description} />
      </Section>
      <Preview endpoint={pdfTemplates.preview} id={id} wording={{ description }} />
    </RecordPage>
  );
}

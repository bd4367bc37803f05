import { formatMoment } from '@renderer/stores/clock';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { RichText } from '@renderer/ui/rich-text/rich-text';
import { savedReplies } from '@shared/api/support/saved-replies';
import type { ReactNode } from 'react';
import { savedReplyScreens } from './screens';

export default function SavedReplyShow(): ReactNode {
  const record = useRecord(savedReplies, savedReplyScreens, { removedMessage: 'Resposta Pronta Removida' });
  const reply = record.data;
  if (!reply) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={reply.name}
      facts={<Fact label="Última Alteração">{formatMoment(reply.updated_at)}</Fact>}
    >
      <RichText html={reply.text} />
    </RecordPage>
  );
}

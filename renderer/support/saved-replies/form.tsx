import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { TextField } from '@renderer/ui/inputs/text';
import { RichTextField } from '@renderer/ui/rich-text/rich-text-field';
import { WithPlaceholders } from '@renderer/ui/texts/placeholders';
import { REPLY_PLACEHOLDERS, savedReplies, savedReplyForm } from '@shared/api/support/saved-replies';
import type { ReactNode } from 'react';
import { savedReplyScreens } from './screens';

const PLACEHOLDERS = Object.entries(REPLY_PLACEHOLDERS).map(([name, about]) => ({ name, ...about }));

export default function SavedReplyForm(): ReactNode {
  const form = useRecordForm({
    api: savedReplies,
    screens: savedReplyScreens,
    schema: savedReplyForm,
    values: (reply) => ({ name: reply?.name, text: reply?.text }),
    messages: { created: 'Resposta Pronta Criada' },
  });
  return (
    <FormPage form={form}>
      <TextField label="Nome" {...form.field('name')} />
      <WithPlaceholders placeholders={PLACEHOLDERS}>
        <RichTextField label="Texto" {...form.field('text')} />
      </WithPlaceholders>
    </FormPage>
  );
}

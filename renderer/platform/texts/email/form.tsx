import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { TextField } from '@renderer/ui/inputs/text';
import { RichTextField } from '@renderer/ui/rich-text/rich-text-field';
import { WithPlaceholders } from '@renderer/ui/texts/placeholders';
import { Preview } from '@renderer/ui/texts/preview';
import { emailTextForm, emailTexts } from '@shared/api/platform/email-texts';
import type { ReactNode } from 'react';
import { emailTextScreens } from './screens';

export default function EmailTextForm(): ReactNode {
  const form = useRecordForm({
    api: emailTexts,
    screens: emailTextScreens,
    schema: emailTextForm,
    values: (text) => ({ subject: text?.subject, body: text?.body }),
    after: { update: 'list' },
  });
  const text = form.query.data;
  return (
    <FormPage
      form={form}
      aside={text && <Preview endpoint={emailTexts.preview} id={text.id} wording={form.values} />}
    >
      <WithPlaceholders placeholders={text?.placeholders}>
        <TextField label="Assunto" {...form.field('subject')} />
        <RichTextField
          label="Corpo"
          height={300}
          hidePreview={!!text?.placeholders}
          {...form.field('body')}
        />
      </WithPlaceholders>
    </FormPage>
  );
}

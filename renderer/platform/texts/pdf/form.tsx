import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { RichTextField } from '@renderer/ui/rich-text/rich-text-field';
import { WithPlaceholders } from '@renderer/ui/texts/placeholders';
import { Preview } from '@renderer/ui/texts/preview';
import { pdfTemplateForm, pdfTemplates } from '@shared/api/platform/pdf-templates';
import type { ReactNode } from 'react';
import { pdfTemplateScreens } from './screens';

export default function PdfTemplateForm(): ReactNode {
  const form = useRecordForm({
    api: pdfTemplates,
    screens: pdfTemplateScreens,
    schema: pdfTemplateForm,
    values: (text) => ({ description: text?.description }),
    after: { update: 'list' },
  });
  const text = form.query.data;
  return (
    <FormPage
      form={form}
      aside={text && <Preview endpoint={pdfTemplates.preview} id={text.id} wording={form.values} />}
    >
      <WithPlaceholders placeholders={text?.placeholders}>
        <RichTextField
          label="Texto"
          autoFocus
          hidePreview={!!text?.placeholders}
          {...form.field('description')}
        />
      </WithPlaceholders>
    </FormPage>
  );
}

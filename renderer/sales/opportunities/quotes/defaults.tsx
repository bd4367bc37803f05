import { Text } from '@mantine/core';
import { useQuery } from '@renderer/stores/queries';
import { FieldRow } from '@renderer/ui/form/form';
import { SettingsPanel } from '@renderer/ui/form/settings-panel';
import { useForm } from '@renderer/ui/form/use-form';
import { DecimalField } from '@renderer/ui/inputs/numbers';
import { notify } from '@renderer/ui/notify';
import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import { defaultTaxesForm, quoteDefaults, type DefaultTaxes } from '@shared/api/sales/quotes';
import type { ReactNode } from 'react';

function TaxesForm({ taxes }: { taxes: DefaultTaxes }): ReactNode {
  const form = useForm({
    schema: defaultTaxesForm,
    initial: taxes,
    repeats: true,
    record: taxes,
    submit: (body, { save, record }) => save(quoteDefaults, body, { record }),
    onSaved: () => notify('success', 'Configuração salva'),
  });
  return (
    <SettingsPanel form={form}>
      <Text c="dimmed">
        Cada novo item de cotação começa com estes percentuais. As cotações já feitas não mudam.
      </Text>
      <FieldRow>
        <DecimalField label="IPI" rightSection="%" {...form.field('tax_ipi')} />
        <DecimalField label="COFINS" rightSection="%" {...form.field('tax_cofins')} />
      </FieldRow>
    </SettingsPanel>
  );
}

export default function QuoteDefaults(): ReactNode {
  const query = useQuery(quoteDefaults.show, {});
  return <Page>{query.data ? <TaxesForm taxes={query.data} /> : <Pending query={query} />}</Page>;
}

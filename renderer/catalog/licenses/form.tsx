import { Box } from '@mantine/core';
import { today } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { DecimalField } from '@renderer/ui/inputs/numbers';
import { CheckField, LongTextField } from '@renderer/ui/inputs/text';
import { licenseForm, licenses } from '@shared/api/catalog/licenses';
import type { Day } from '@shared/domain/calendar';
import { EXPIRY_IN_THE_PAST } from '@shared/domain/license';
import type { ReactNode } from 'react';
import { ClientPicker } from '../clients/picker';
import { ProductModulePicker } from '../products/modules/picker';
import { ProductPicker } from '../products/picker';
import { licenseScreens } from './screens';

export default function LicenseForm(): ReactNode {
  const prefilledClient = usePrefilledId('client_id');
  const form = useRecordForm({
    api: licenses,
    screens: licenseScreens,
    schema: licenseForm,
    values: () => ({
      product_id: null as number | null,
      module_id: null as number | null,
      client_id: prefilledClient,
      max_itens: null as number | null,
      expires_at: null as Day | null,
      perpetual: false,
      comments: '',
    }),
    check: ({ expires_at, perpetual }) => [
      !perpetual && !expires_at && { field: 'expires_at', message: 'Expiração é requerida' },
      expires_at !== null && expires_at < today() && { field: 'expires_at', message: EXPIRY_IN_THE_PAST },
    ],
    messages: { created: 'Licença Criada' },
    after: { create: 'show' },
  });
  const { product_id, perpetual } = form.values;
  return (
    <FormPage form={form}>
      <FieldRow>
        <ProductPicker
          {...form.field('product_id')}
          onChange={(next: number | null) => {
            if (next !== product_id) form.set({ product_id: next, module_id: null });
          }}
        />
        <ProductModulePicker productId={product_id} {...form.field('module_id')} />
      </FieldRow>
      <FieldRow>
        <ClientPicker {...form.field('client_id')} />
        <DecimalField label="Qtd. Itens" places={0} {...form.field('max_itens')} />
      </FieldRow>
      <FieldRow>
        {/* The key drops a half-typed date, which would otherwise stop a perpetual license from saving. */}
        <DateField
          key={String(perpetual)}
          label="Expiração"
          disabled={perpetual === true}
          {...form.field('expires_at')}
        />
        {/* Beside the date: below it, the date's error would move it from under the pointer. */}
        <Box mt={{ xs: 31 }}>
          <CheckField
            label="Perpétua"
            {...form.field('perpetual')}
            onChange={(checked) => form.set({ perpetual: checked, expires_at: null })}
          />
        </Box>
      </FieldRow>
      <LongTextField
        label="Comentários"
        placeholder="Opcional"
        description="Fazem parte do texto da licença, que o cliente recebe."
        {...form.field('comments')}
      />
    </FormPage>
  );
}

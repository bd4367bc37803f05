import { MoneyField } from '@renderer/ui/inputs/numbers';
import { Section } from '@renderer/ui/record/section';
import type { ColumnMap, ImportKind } from '@shared/domain/import-fields';
import type { ReactNode } from 'react';
import { AccountPicker } from '../finance/accounts/picker';
import classes from './imports.module.css';
import type { Choices } from './use-draft';

export function BillingDefaults({
  kind,
  columns,
  settings,
  change,
}: Choices & { kind: ImportKind; columns: ColumnMap }): ReactNode {
  const asksAccount = kind === 'receivables' || kind === 'payables';
  const asksRate = columns.fee !== undefined && columns.hours !== undefined;
  return (
    (asksAccount || asksRate) && (
      <Section title="Onde o arquivo não diz">
        <div className={classes.fields}>
          {asksAccount && (
            <AccountPicker
              clearable
              label="Conta padrão"
              placeholder="A do faturamento, ou a mais antiga"
              value={settings.default_account_id}
              onChange={(default_account_id) => change({ default_account_id })}
            />
          )}
          {asksRate && (
            <MoneyField
              label="Hora excedente padrão"
              description="Para os contratos com horas que não a informam. Use 0 se ela não é cobrada."
              placeholder=""
              value={settings.default_overage_rate}
              onChange={(default_overage_rate) => change({ default_overage_rate })}
            />
          )}
        </div>
      </Section>
    )
  );
}

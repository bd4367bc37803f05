import type { Column } from '@renderer/ui/list/data-table';
import { DataTable } from '@renderer/ui/list/data-table';
import { AddPart } from '@renderer/ui/record/parts';
import { today } from '@renderer/stores/clock';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { taxProfiles, type TaxRow } from '@shared/api/billing/tax-profiles';
import { TAX_BASES, TAX_EFFECTS } from '@shared/domain/billing/words';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { actionsColumn } from '../../work/policies/editing';
import { DialogButton, Hint, useDialog } from '../parts';
import { taxProfileScreens } from '../screens';
import { NameDialog } from './name-dialog';
import { replaceRow } from './replace-row';
import { RowDialog } from './row-dialog';
import { describeRate, summarize } from './summary';

const explain = ({ percent, effect, base, minimum, group }: TaxRow): string | false =>
  percent !== 0 &&
  [
    TAX_EFFECTS[effect],
    base !== 'price' && TAX_BASES[base],
    minimum > 0 && `dispensado até ${formatMoney(minimum)}${group ? ` no grupo ${group}` : ''}`,
  ]
    .filter(Boolean)
    .join(' · ');

const since = ({ starts_on }: TaxRow): string => (starts_on ? formatDay(starts_on) : 'sempre');

const COLUMNS: Column<TaxRow>[] = [
  { header: 'Imposto', cell: ({ code }) => code },
  { header: 'Desde', kind: 'figures', width: 104, cell: since },
  { header: 'Alíquota', kind: 'number', width: 96, cell: describeRate },
];

export default function TaxProfileShow(): ReactNode {
  const record = useRecord(taxProfiles, taxProfileScreens, { removedMessage: 'Perfil Removido' });
  const [dialog, open] = useDialog();
  const profile = record.data;
  if (!profile) return <PendingRecord record={record} />;
  const actions = actionsColumn<TaxRow>((row) => ({
    name: `${row.code} desde ${since(row)}`,
    edit: () => open((close) => <RowDialog profile={profile} row={row} onClose={close} />),
    remove: (write) => replaceRow(write, profile.id, row),
  }));
  const add = (
    <AddPart
      endpoint={taxProfiles.update}
      label="Novo imposto"
      dialog={(close) => <RowDialog profile={profile} onClose={close} />}
    />
  );
  return (
    <RecordPage
      record={record}
      title={profile.name}
      actions={
        <DialogButton dialog={(close) => <NameDialog profile={profile} onClose={close} />}>
          Renomear
        </DialogButton>
      }
      facts={<Fact label="Em vigor hoje">{summarize(profile.taxes, today())}</Fact>}
    >
      <Section title="Impostos" actions={add}>
        {profile.taxes.length === 0 ? (
          <SectionNote>Nenhum imposto retido ou acrescido</SectionNote>
        ) : (
          <DataTable
            label="Impostos"
            columns={[...COLUMNS, actions]}
            rows={profile.taxes}
            tone={({ percent }) => (percent === null ? 'warning' : undefined)}
            below={(row) => explain(row) && <Hint>{explain(row)}</Hint>}
          />
        )}
      </Section>
      <Hint>
        Confirme as alíquotas com a contabilidade. O ISS fica nas condições de cada cliente. Faturas já
        emitidas não mudam.
      </Hint>
      {dialog}
    </RecordPage>
  );
}

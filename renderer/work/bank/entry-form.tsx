import { farAhead } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { ParsedField } from '@renderer/ui/inputs/parsed';
import { Picker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { BANK_ENTRY_KINDS, bankEntries, bankEntryForm, type BankEntry } from '@shared/api/work/hours-bank';
import { formatExactly, parseDuration } from '@shared/domain/duration';
import type { ReactNode } from 'react';
import { BEYOND_BALANCE } from './payout-doubt';

type Kind = BankEntry['kind'];

/** Without an id, a new entry. */
export type EntryDraft = Pick<BankEntry, 'user_id' | 'day'> & Partial<BankEntry>;

const KINDS = Object.entries(BANK_ENTRY_KINDS).map(([value, label]) => ({ value: value as Kind, label }));

function parseSigned(typed: string): number | null {
  const size = parseDuration(typed.replace(/^\s*[-−+]/, ''));
  return size && /^\s*[-−]/.test(typed) ? -size : size;
}

/** A payout is typed as the hours paid, and stored as what leaves the balance. */
const flipPayout = (kind: Kind | undefined, seconds: number): number =>
  kind === 'payout' ? -seconds : seconds;

export function EntryForm({ entry, onClose }: { entry: EntryDraft; onClose: () => void }): ReactNode {
  const { id, user_id, day, kind, seconds, reason } = entry;
  const form = useForm({
    schema: bankEntryForm,
    record: entry,
    initial: { user_id, day, kind, seconds: seconds && flipPayout(kind, seconds), reason },
    doubts: [BEYOND_BALANCE, farAhead('day')],
    check: (values) => [
      values.kind === 'payout' &&
        (values.seconds ?? 0) < 0 && { field: 'seconds', message: 'Informe as horas pagas, sem sinal' },
    ],
    submit: (valid, { save, record }) =>
      save(bankEntries, { ...valid, seconds: flipPayout(valid.kind, valid.seconds) }, { record }),
    onSaved: () => {
      notify('success', 'Lançamento salvo');
      onClose();
    },
  });
  return (
    <FormModal
      form={form}
      title={id ? 'Alterar Lançamento' : 'Novo Lançamento'}
      submitLabel="Salvar"
      onClose={onClose}
    >
      <FieldRow>
        <Picker<Kind> label="Tipo" options={KINDS} {...form.field('kind')} />
        <DateField label="Data" {...form.field('day')} />
      </FieldRow>
      <ParsedField
        label="Horas"
        placeholder="00:00"
        description={
          form.values.kind === 'payout'
            ? 'As horas pagas saem do saldo.'
            : 'Para tirar do saldo, use o sinal de menos: -2:30.'
        }
        parse={parseSigned}
        doubted=".,"
        format={formatExactly}
        invalid="Duração inválida. Use 1:30, 1,5 ou 1h30"
        {...form.field('seconds')}
      />
      <TextField label="Motivo" {...form.field('reason')} />
    </FormModal>
  );
}

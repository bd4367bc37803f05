// What the review asks besides who and what is missing.
import { Group, Radio } from '@mantine/core';
import { today } from '@renderer/stores/clock';
import { Picker } from '@renderer/ui/inputs/picker';
import { Section } from '@renderer/ui/record/section';
import type { ImportOutcome } from '@shared/api/imports/outcome';
import { formatDay, formatMonth, monthOf, shiftMonth } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import type { ImportKind } from '@shared/domain/import-fields';
import type { ReactNode } from 'react';
import classes from './imports.module.css';
import { Listing, placeColumns } from './listing';
import type { Choices } from './use-draft';

const MONTHS_OFFERED = 120;

interface EitherProps {
  label: string;
  description: string;
  /** The default first. */
  answers: [no: string, yes: string];
  value: number | undefined;
  onChange: (value: 0 | 1) => void;
}

function Either({ answers, value, onChange, ...words }: EitherProps): ReactNode {
  return (
    <div className={classes.fields}>
      <Radio.Group {...words} value={String(value ?? 0)} onChange={(next) => onChange(next === '1' ? 1 : 0)}>
        <Group my="xs">
          {answers.map((label, position) => (
            <Radio key={label} value={String(position)} label={label} />
          ))}
        </Group>
      </Radio.Group>
    </div>
  );
}

export function MonthQuestion({
  example,
  settings,
  change,
}: Choices & { example?: string | null }): ReactNode {
  if (!example && !settings.month) return null;
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) => shiftMonth(monthOf(today()), -back));
  return (
    <Section title="Mês da planilha">
      <div className={classes.fields}>
        <Picker
          label="Em que mês a planilha começa?"
          description="As datas não trazem o mês ou o ano, e o título não resolve."
          options={months.map((month) => ({ value: month, label: formatMonth(month) }))}
          value={settings.month}
          onChange={(month) => change({ month })}
        />
      </div>
    </Section>
  );
}

export function AmbiguousClients({
  outcome,
  settings,
  change,
}: Choices & { outcome: ImportOutcome }): ReactNode {
  const { ambiguous_clients: doubts = [] } = outcome;
  const { clients: answers = [] } = settings;
  if (doubts.length === 0) return null;
  return (
    <Section title="Clientes com o mesmo nome" count={doubts.length}>
      <div className={classes.fields}>
        {doubts.map(({ key, name, candidates }) => (
          <Picker
            key={key}
            clearable
            label={`Qual é ${name}?`}
            placeholder="Recusar as linhas"
            options={candidates.map((client) => ({
              value: client.id,
              label: `${client.tax_id ?? `Sem CNPJ, nº ${client.id}`} · ${client.name}`,
            }))}
            value={answers.find((answer) => answer.key === key)?.client_id}
            onChange={(client_id: number | null) =>
              change({
                clients: [
                  ...answers.filter((answer) => answer.key !== key),
                  ...(client_id ? [{ key, client_id }] : []),
                ],
              })
            }
          />
        ))}
      </div>
    </Section>
  );
}

export function Updates({
  kind,
  outcome,
  settings,
  change,
}: Choices & { kind: ImportKind; outcome: ImportOutcome }): ReactNode {
  return (
    <Listing
      title={kind === 'hours' ? 'Correções' : 'Cadastros completados'}
      total={outcome.totals?.updates}
      rows={outcome.updates}
      columns={[
        ...placeColumns(outcome.updates),
        { header: 'O que muda', kind: 'wrap', cell: (row) => row.change },
      ]}
    >
      {kind === 'hours' && (
        <Either
          label="Este trabalho já está lançado com outro horário. Qual vale?"
          description="Ele nunca é contado duas vezes."
          answers={['O do arquivo', 'O já lançado']}
          value={settings.keep_stored}
          onChange={(keep_stored) => change({ keep_stored })}
        />
      )}
    </Listing>
  );
}

export function BankHistory({ outcome, settings, change }: Choices & { outcome: ImportOutcome }): ReactNode {
  return (
    <Listing
      title="Histórico e banco de horas"
      rows={outcome.history}
      columns={[
        { header: 'Pessoa', cell: (row) => row.name },
        { header: 'Histórico', width: 110, kind: 'number', cell: (row) => formatExactly(row.seconds) },
        {
          header: 'Início do banco',
          width: 150,
          kind: 'figures',
          cell: (row) => (settings.bank_history ? 'Não muda' : formatDay(row.bank_starts_on)),
        },
      ]}
    >
      <Either
        label="Há horas de antes das que a pessoa já tem aqui. Elas contam no banco de horas?"
        description="Se não contam, o banco começa depois delas, e o que passou da jornada aparece como hora extra."
        answers={['Não contam', 'Contam']}
        value={settings.bank_history}
        onChange={(bank_history) => change({ bank_history })}
      />
    </Listing>
  );
}

import { Button, Group, Progress, Stack } from '@mantine/core';
import { Badge } from '@renderer/ui/badges';
import { Dialog } from '@renderer/ui/dialog';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { SectionBox } from '@renderer/ui/record/section';
import type { Draft, Warning } from '@shared/api/billing/drafts';
import { MAIL_NOT_CONFIGURED } from '@shared/api/platform/mail';
import { formatMonth, type Month } from '@shared/domain/calendar';
import { counted } from '@shared/domain/counts';
import { formatMoney } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import type { ReactNode } from 'react';
import classes from '../billing.module.css';
import { useIsMailOff } from '../letters/status';
import { Hint } from '../parts';
import { isAboutPeople } from './remarks';
import { useIssuing, type Outcome } from './use-issuing';

const isReady = ({ blockers }: Draft): boolean => blockers.length === 0;

function State({ draft, outcome }: { draft: Draft; outcome?: Outcome }): ReactNode {
  if (!isReady(draft)) return <Badge color="yellow">Fica de fora</Badge>;
  if (!outcome) return <Badge color="gray">A emitir</Badge>;
  if ('failure' in outcome) return <Badge color="red">Falhou</Badge>;
  return <Badge color="green">Nº {outcome.invoice.number}</Badge>;
}

function remarkOn(draft: Draft, outcome?: Outcome): string | undefined {
  if (outcome && 'failure' in outcome) return outcome.failure;
  return (
    draft.blockers[0]?.message ?? (draft.recipients.join(', ') || 'Sem destinatários: não receberá o e-mail')
  );
}

function PeopleHint({
  drafts,
  code,
  lead,
}: {
  drafts: Draft[];
  code: Warning['code'];
  lead: string;
}): ReactNode {
  const warnings = drafts.flatMap((draft) => draft.warnings.filter(isAboutPeople));
  const names = new Set(
    warnings.flatMap((each) => (each.code === code ? each.users.map(({ name }) => name) : [])),
  );
  return (
    names.size > 0 && (
      <Hint>
        {lead}: {[...names].join(', ')}. O que lançarem depois vai para a próxima fatura.
      </Hint>
    )
  );
}

interface IssueAllProps {
  month: Month;
  /** As they stood when the dialog opened: one that changed since is refused, not billed unseen. */
  drafts: Draft[];
  onClose: () => void;
}

export function IssueAllDialog({ month, drafts, onClose }: IssueAllProps): ReactNode {
  const ready = drafts.filter(isReady);
  const { outcomes, waiting, running, start, stop } = useIssuing(ready);
  const isMailOff = useIsMailOff();
  const tried = Object.values(outcomes);
  const issued = tried.filter((outcome) => outcome && 'invoice' in outcome).length;
  const left = drafts.length - issued;
  const columns: Column<Draft>[] = [
    {
      header: 'Cliente',
      cell: ({ client }) => client.name,
      detail: (draft) => remarkOn(draft, outcomes[draft.client_id]),
    },
    {
      header: 'Situação',
      width: 124,
      cell: (draft) => <State draft={draft} outcome={outcomes[draft.client_id]} />,
    },
    {
      header: 'Líquido',
      kind: 'number',
      width: 136,
      cell: (draft) => isReady(draft) && formatMoney(draft.net),
    },
  ];
  const progress = running
    ? `Emitindo ${Math.min(issued + 1, ready.length)} de ${ready.length}…`
    : [
        counted(issued, 'fatura emitida', 'faturas emitidas'),
        left > 0 && counted(left, 'cliente ficou', 'clientes ficaram') + ' sem fatura',
      ]
        .filter(Boolean)
        .join('; ');
  const hasBegun = running || tried.length > 0;
  return (
    <Dialog
      title={`Emitir as faturas de ${formatMonth(month)}`}
      width={680}
      onClose={running ? stop : onClose}
    >
      <Stack gap="sm">
        <div className={classes.batch} tabIndex={0}>
          <SectionBox>
            <DataTable
              label="Faturas a emitir"
              columns={columns}
              rows={drafts}
              totals={{ Líquido: formatMoney(sumOf(ready, ({ net }) => net)) }}
            />
          </SectionBox>
        </div>
        {hasBegun ? (
          <Progress size="sm" aria-label="Progresso" value={(100 * tried.length) / ready.length} />
        ) : (
          <>
            <Hint>
              Cada fatura gera uma conta a receber.{' '}
              {isMailOff ? MAIL_NOT_CONFIGURED : 'O PDF segue por e-mail.'}
            </Hint>
            <PeopleHint drafts={ready} code="month_open" lead="Ainda sem o mês fechado" />
            <PeopleHint drafts={ready} code="timer_running" lead="Com o timer correndo" />
            <PeopleHint drafts={ready} code="unclassified_hours" lead="Com horas a classificar" />
          </>
        )}
        <Group gap="xs">
          <span role="status" style={{ flex: 1 }}>
            {hasBegun && progress}
          </span>
          <Button variant="default" onClick={running ? stop : onClose}>
            {running ? 'Parar' : hasBegun ? 'Concluir' : 'Cancelar'}
          </Button>
          {waiting.length > 0 && (
            <Button loading={running} onClick={() => start()}>
              Emitir {counted(waiting.length, 'fatura', 'faturas')}
            </Button>
          )}
        </Group>
      </Stack>
    </Dialog>
  );
}

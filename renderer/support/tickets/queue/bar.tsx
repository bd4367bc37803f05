import { Button, Kbd } from '@mantine/core';
import { counted } from '@shared/domain/counts';
import type { ReactNode } from 'react';
import { Choice } from './choice';
import classes from './queue.module.css';
import type { QueueField } from './use-changes';
import { FIELD_LABELS, type Queue } from './use-queue';

const HINTS = { J: 'descer', K: 'subir', X: 'selecionar', A: 'assumir', F: 'fechar', '?': 'todas as teclas' };

function BarButton({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  return (
    <Button variant="default" size="compact-xs" flex="none" onClick={onClick}>
      {children}
    </Button>
  );
}

function SelectionActions({ queue }: { queue: Queue }): ReactNode {
  const { rows: selected, clear } = queue.selection;
  return (
    <>
      <strong>{counted(selected.length, 'selecionado', 'selecionados')}</strong>
      <BarButton onClick={() => queue.take(selected)}>Assumir</BarButton>
      <BarButton onClick={() => queue.close(selected)}>Fechar</BarButton>
      {(Object.keys(FIELD_LABELS) as QueueField[]).map((field) => (
        <Choice key={field} queue={queue} field={field}>
          <BarButton
            onClick={() => queue.choose({ field, ticketId: null })}
          >{`${FIELD_LABELS[field]}…`}</BarButton>
        </Choice>
      ))}
      <BarButton onClick={clear}>Desmarcar</BarButton>
    </>
  );
}

/** Always there, so that selecting a row moves none of them. */
export function QueueBar({ queue }: { queue: Queue }): ReactNode {
  return (
    <div className={classes.bar} role="group" aria-label="Ações da fila" data-queue-bar>
      {queue.selection.rows.length > 0 ? (
        <SelectionActions queue={queue} />
      ) : (
        Object.entries(HINTS).map(([key, action]) => (
          <span key={key}>
            <Kbd size="xs">{key}</Kbd> {action}
          </span>
        ))
      )}
    </div>
  );
}

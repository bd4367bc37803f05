import { Button, Group } from '@mantine/core';
import type { Form } from '@renderer/ui/form/use-form';
import { MOST_PROPOSAL_LINES } from '@shared/api/sales/proposals';
import { PROPOSAL_LINE_KINDS, type ProposalLineKind } from '@shared/domain/proposal-lines';
import { IconPlus } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { lineCells, type ProposalDraft } from './proposal-draft';
import { LineRow } from './proposal-line';

const FIRST_QUANTITY = { hours: null, monthly: 12, product: 1 };

export function ProposalLines({ form }: { form: Form<ProposalDraft> }): ReactNode {
  const buttons = useRef<HTMLDivElement>(null);
  // Stored lines are keyed by their place, so new ones start past the last that there can be.
  const lastKey = useRef(MOST_PROPOSAL_LINES);
  const keys = form.values.keys ?? [];

  function add(kind: ProposalLineKind): void {
    const key = (lastKey.current = Math.max(lastKey.current, ...keys) + 1);
    flushSync(() =>
      form.set({ keys: [...keys, key], ...lineCells(key, { kind, quantity: FIRST_QUANTITY[kind] }) }),
    );
    buttons.current?.previousElementSibling?.querySelector('input')?.focus();
  }

  function remove(key: number): void {
    form.set({ keys: keys.filter((other) => other !== key) });
    buttons.current?.querySelector('button')?.focus();
  }

  return (
    <>
      {keys.map((key, index) => (
        <LineRow key={key} form={form} rowKey={key} place={index + 1} onRemove={() => remove(key)} />
      ))}
      <Group ref={buttons} gap="xs" role="group" aria-label="Adicionar linha">
        {(Object.keys(PROPOSAL_LINE_KINDS) as ProposalLineKind[]).map((kind) => (
          <Button
            key={kind}
            variant="default"
            leftSection={<IconPlus size={15} />}
            disabled={keys.length >= MOST_PROPOSAL_LINES}
            onClick={() => add(kind)}
          >
            {PROPOSAL_LINE_KINDS[kind]}
          </Button>
        ))}
      </Group>
    </>
  );
}

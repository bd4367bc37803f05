import { Button, Group, Radio, Stack, Table, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import type { Difference, Questions } from '@shared/client/writing/ports';
import { useState, type ReactNode } from 'react';
import { confirm } from '../confirm';
import { printPlainly, type FieldNames } from './field-names';

interface Shown {
  field: string;
  label: string;
  stored: string;
  mine: string;
}

type Answer<Value> = (value: Value | null) => void;

const BLANK = '(em branco)';
const NO_FORM: FieldNames = { label: () => undefined, print: (_, value) => printPlainly(value) };

function ask<Value>(title: string, content: (answer: Answer<Value>) => ReactNode): Promise<Value | null> {
  return new Promise((resolve) => {
    const id = modals.open({
      title,
      size: 560,
      zIndex: 250,
      withCloseButton: false,
      onClose: () => resolve(null),
      children: content((value) => {
        resolve(value);
        modals.close(id);
      }),
    });
  });
}

function ChooseValues({ rows, answer }: { rows: Shown[]; answer: Answer<string[]> }): ReactNode {
  const [choices, setChoices] = useState<Record<string, string>>({});
  const standing = rows.map(({ field }) => field).filter((field) => choices[field] === 'mine');
  return (
    <Stack>
      <Text size="sm">Escolha o valor que fica. As suas outras alterações serão gravadas junto.</Text>
      {rows.map(({ field, label, stored, mine }) => (
        <Radio.Group
          key={field}
          label={label}
          value={choices[field] ?? null}
          onChange={(choice) => setChoices({ ...choices, [field]: choice })}
        >
          <Stack gap="xs" mt={6}>
            <Radio value="stored" label={stored} description="Gravado pela outra pessoa" />
            <Radio value="mine" label={mine} description="O seu" />
          </Stack>
        </Radio.Group>
      ))}
      <Group gap="xs" justify="end">
        <Button variant="default" onClick={() => answer(null)}>
          Voltar
        </Button>
        <Button disabled={rows.some(({ field }) => !choices[field])} onClick={() => answer(standing)}>
          Gravar
        </Button>
      </Group>
    </Stack>
  );
}

function KeepStored({ rows, answer }: { rows: Shown[]; answer: Answer<'keep' | 'add'> }): ReactNode {
  return (
    <Stack>
      <Text size="sm">A resposta se perdeu, mas o servidor a gravou antes de você mudar os valores.</Text>
      {rows.length > 0 && (
        <Table
          data={{
            head: ['Campo', 'Gravado', 'Na tela agora'],
            body: rows.map(({ label, stored, mine }) => [label, stored, mine]),
          }}
        />
      )}
      <Group gap="xs" justify="end">
        <Button variant="default" onClick={() => answer(null)}>
          Voltar
        </Button>
        <Button variant="default" onClick={() => answer('add')}>
          Gravar mais um
        </Button>
        <Button onClick={() => answer('keep')}>Ficar com o gravado</Button>
      </Group>
    </Stack>
  );
}

export function questionsAbout({ label, print }: FieldNames = NO_FORM): Questions {
  const show = ({ field, stored, mine }: Difference): Shown => ({
    field,
    label: label(field) ?? 'Outro dado',
    stored: print(field, stored) || BLANK,
    mine: print(field, mine) || BLANK,
  });
  return {
    chooseValues: (differences) =>
      ask<string[]>('Outra pessoa alterou o mesmo campo', (answer) => (
        <ChooseValues rows={differences.map(show)} answer={answer} />
      )),
    keepStored: (differences) =>
      ask<'keep' | 'add'>('A tentativa anterior foi gravada', (answer) => (
        <KeepStored rows={differences.filter(({ field }) => label(field)).map(show)} answer={answer} />
      )),
    riskRepeat: () =>
      confirm({
        title: 'A tentativa anterior pode ter sido gravada',
        detail:
          'A resposta se perdeu, e este servidor não informa o que gravou. Confira antes de enviar de novo.',
        confirm: 'Enviar de novo',
        cancel: 'Voltar',
      }),
  };
}

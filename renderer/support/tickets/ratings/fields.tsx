import { Button, Input, SimpleGrid } from '@mantine/core';
import type { Form } from '@renderer/ui/form/use-form';
import { LongTextField } from '@renderer/ui/inputs/text';
import { SCORE_NAMES, SCORES, type Rating } from '@shared/api/support/ticket-ratings';
import type { ReactNode } from 'react';

export function RatingFields({ form }: { form: Form<Partial<Rating>> }): ReactNode {
  const { value, onChange, error } = form.field('score');
  return (
    <>
      <Input.Wrapper error={error}>
        <SimpleGrid cols={SCORES.length} spacing="xs" role="group" aria-label="Avaliação">
          {SCORES.map((score) => (
            <Button
              key={score}
              size="md"
              px={0}
              variant={score === value ? 'filled' : 'default'}
              aria-pressed={score === value}
              onClick={() => onChange(score)}
            >
              {SCORE_NAMES[score]}
            </Button>
          ))}
        </SimpleGrid>
      </Input.Wrapper>
      <LongTextField label="Comentário (opcional)" {...form.field('comment')} />
    </>
  );
}

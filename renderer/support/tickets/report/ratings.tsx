import { Group, Text } from '@mantine/core';
import type { Reply } from '@shared/api/core/endpoint';
import type { ticketReport } from '@shared/api/support/ticket-report';
import { counted, formatCount } from '@shared/domain/counts';
import { sumOf } from '@shared/domain/rows';
import type { ReactNode } from 'react';
import { RatingBadge } from '../ratings/badge';

export function RatingSummary({ report }: { report: Reply<typeof ticketReport.list> }): ReactNode {
  const { ratings, rates_by_mail, total } = report;
  if (!ratings || total === 0) return null;
  const rated = sumOf(ratings, ({ count }) => count);
  return (
    <Group role="group" aria-label="Avaliações" gap="xs" px="var(--gutter)" py={8} fz="xs">
      <Text size="xs" c="var(--muted)">
        {rated === 0 ? 'Nenhum destes tickets foi avaliado.' : counted(rated, 'avaliação', 'avaliações')}
        {rated === 0 &&
          !rates_by_mail &&
          ' O e-mail de fechamento só pede a avaliação se o servidor tiver um endereço público.'}
      </Text>
      {rated > 0 &&
        ratings.map(({ score, count }) => (
          <Group key={score} gap={6} ml="xs">
            <RatingBadge score={score} />
            <span className="figures">
              {formatCount(count)} ({Math.round((100 * count) / rated)}%)
            </span>
          </Group>
        ))}
    </Group>
  );
}

import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Chart, type ChartProps } from './chart';

const SHOWN = 8;

/** The largest values, losses included, first to last, saying so when some are left out. */
export function Ranking({ bars, ...props }: Omit<ChartProps, 'horizontal'>): ReactNode {
  const largest = bars.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value)).slice(0, SHOWN);
  return (
    <>
      <Chart {...props} horizontal bars={largest.toSorted((a, b) => b.value - a.value)} />
      {bars.length > SHOWN && (
        <Text size="xs" c="var(--muted)" ta="right">
          Os {SHOWN} maiores, de {bars.length}
        </Text>
      )}
    </>
  );
}

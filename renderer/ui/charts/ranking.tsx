import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Chart, type ChartProps } from './chart';

const SHOWN = 8;

/** The largest values, first to last, saying so when some are left out. */
export function Ranking({ bars, ...props }: Omit<ChartProps, 'horizontal'>): ReactNode {
  return (
    <>
      <Chart {...props} horizontal bars={bars.toSorted((a, b) => b.value - a.value).slice(0, SHOWN)} />
      {bars.length > SHOWN && (
        <Text size="xs" c="var(--muted)" ta="right">
          Os {SHOWN} maiores, de {bars.length}
        </Text>
      )}
    </>
  );
}

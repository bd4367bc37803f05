import { BarChart } from '@mantine/charts';
import '@mantine/charts/styles.layer.css';
import type { ReactNode } from 'react';
import type { ChartProps } from './chart';
import { MEASURES, type Measure } from './measures';

/** Unbreakable spaces keep a name on one line; the tooltip has all of it. */
const cutTo =
  (length: number) =>
  (name: string): string =>
    (name.length > length ? `${name.slice(0, length - 1).trimEnd()}…` : name).replaceAll(' ', '\u00a0');

export default function Bars(props: ChartProps & { height: number }): ReactNode {
  const { measure, bars, names, horizontal, height } = props;
  const { unit, format, formatTick, ticks }: Measure = MEASURES[measure];
  const valueAxis = {
    tickFormatter: formatTick,
    niceTicks: 'snap125' as const,
    ...(ticks && { ticks, domain: [0, Math.max(...ticks)] }),
  };
  return (
    <BarChart
      h={height}
      data={bars.map(({ name, value, target = 0 }) => ({ name, value: value / unit, target: target / unit }))}
      dataKey="name"
      series={[
        { name: 'value', label: names.value, color: 'var(--accent-text)' },
        ...(names.target ? [{ name: 'target', label: names.target, color: 'var(--line-strong)' }] : []),
      ]}
      valueFormatter={(units) => format(Math.round(units * unit))}
      orientation={horizontal ? 'vertical' : 'horizontal'}
      xAxisProps={horizontal ? valueAxis : { tickFormatter: cutTo(16), minTickGap: 12 }}
      yAxisProps={
        horizontal ? { tickFormatter: cutTo(22), width: 170, interval: 0 } : { ...valueAxis, width: 76 }
      }
      gridAxis={horizontal ? 'y' : 'x'}
      tickLine="none"
      strokeDasharray="0"
      gridColor="var(--line)"
      textColor="var(--muted)"
      cursorFill="var(--hover)"
      maxBarWidth={horizontal ? 14 : 32}
      barProps={{ radius: 2 }}
      barChartProps={{ barGap: 1 }}
      withLegend={names.target !== undefined}
      accessibilityLayer={false}
    />
  );
}

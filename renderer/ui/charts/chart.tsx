import { Skeleton } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import { MEASURES, type MeasureName } from './measures';

const Bars = lazy(() => import('./bars'));

export interface Bar {
  name: string;
  /** Seconds or cents. */
  value: number;
  target?: number;
}

export interface ChartProps {
  label: string;
  measure: MeasureName;
  bars: Bar[];
  /** What the values are called. With a `target`, each bar has a grey one beside it. */
  names: { value: string; target?: string };
  /** Lying bars leave room for long names. */
  horizontal?: boolean;
}

const COLUMNS_HEIGHT = 220;
const ROW_HEIGHT = 26;
const AXIS_HEIGHT = 34;

/** A bar chart, whose library loads on first use. A screen reader gets its figures as text. */
export function Chart(props: ChartProps): ReactNode {
  const { label, measure, bars, horizontal } = props;
  const height = horizontal ? bars.length * ROW_HEIGHT + AXIS_HEIGHT : COLUMNS_HEIGHT;
  const figures = bars.map(({ name, value }) => `${name}, ${MEASURES[measure].format(value)}`);
  return (
    <div role="img" aria-label={`${label}: ${figures.join('; ')}`}>
      <div aria-hidden className="figures">
        <Suspense fallback={<Skeleton h={height} />}>
          <Bars {...props} height={height} />
        </Suspense>
      </div>
    </div>
  );
}

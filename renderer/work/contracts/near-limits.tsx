import { Text } from '@mantine/core';
import type { RecordScreen } from '@renderer/routing/screen';
import { RecordLink } from '@renderer/ui/links';
import type { Reference } from '@shared/api/core/replies';
import type { ReactNode } from 'react';
import classes from './contracts.module.css';

const SHOWN = 8;

export interface NearLimit extends Reference {
  share: number;
  figures: string | null;
  bar: ReactNode;
}

interface NearLimitsProps {
  rows: NearLimit[];
  screen: RecordScreen;
  empty: string;
}

/** The contracts or projects that have used the largest share of their limit. */
export function NearLimits({ rows, screen, empty }: NearLimitsProps): ReactNode {
  if (rows.length === 0) return <Text c="var(--muted)">{empty}</Text>;
  const shown = rows.toSorted((a, b) => b.share - a.share).slice(0, SHOWN);
  return (
    <>
      <ul className={classes.quotas}>
        {shown.map((row) => (
          <li key={row.id}>
            <Text span inherit truncate>
              <RecordLink screen={screen} record={row} />
            </Text>
            <span className="figures">{row.figures}</span>
            {row.bar}
          </li>
        ))}
      </ul>
      {rows.length > SHOWN && (
        <Text size="xs" c="var(--muted)" ta="right">
          Os {SHOWN} mais usados, de {rows.length}
        </Text>
      )}
    </>
  );
}

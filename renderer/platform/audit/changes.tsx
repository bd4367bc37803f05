import { Anchor } from '@mantine/core';
import type { AuditEntry } from '@shared/api/platform/audit';
import { Fragment, useState, type ReactNode } from 'react';
import classes from './changes.module.css';

const FIELDS_AT_FIRST = 3;
const CHARACTERS_AT_FIRST = 120;

/** An entry's old and new values; the first few, until asked for all. */
export function Changes({ entry: { action, changes } }: { entry: AuditEntry }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const isLong = (text: string | null): boolean => (text?.length ?? 0) > CHARACTERS_AT_FIRST;
  const brief = (text: string | null): string =>
    isLong(text) && !showsAll ? `${text?.slice(0, CHARACTERS_AT_FIRST)}…` : (text ?? 'vazio');
  const hasMore =
    changes.length > FIELDS_AT_FIRST || changes.some(({ before, after }) => isLong(before) || isLong(after));
  return (
    <>
      <dl className={classes.changes}>
        {changes.slice(0, showsAll ? undefined : FIELDS_AT_FIRST).map(({ field, label, before, after }) => (
          <Fragment key={field}>
            <dt>{label}</dt>
            <dd>
              {before !== null && <del>{brief(before)}</del>}
              {action === 'update' && before !== null && ' → '}
              {action !== 'delete' && <ins>{brief(after)}</ins>}
            </dd>
          </Fragment>
        ))}
      </dl>
      {hasMore && (
        <Anchor
          component="button"
          className={classes.more}
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Ver menos' : 'Ver tudo'}
        </Anchor>
      )}
    </>
  );
}

import { Anchor } from '@mantine/core';
import type { AuditEntry } from '@shared/api/platform/audit';
import { Fragment, useState, type ReactNode } from 'react';
import classes from './changes.module.css';

const FIELDS_AT_FIRST = 3;
const CHARACTERS_AT_FIRST = 120;

type Change = AuditEntry['changes'][number];

/** A list whose items only changed places is shown whole, like any other value. */
const changedItems = ({ items }: Change): Change['items'] =>
  items && items.added.length + items.removed.length > 0 ? items : null;

function shownTexts(change: Change): (string | null)[] {
  const items = changedItems(change);
  return items ? [items.added.join(', '), items.removed.join(', ')] : [change.before, change.after];
}

interface ValuesProps {
  action: AuditEntry['action'];
  change: Change;
  brief: (text: string | null) => string;
}

function Values({ action, change, brief }: ValuesProps): ReactNode {
  if (changedItems(change)) {
    const [added, removed] = shownTexts(change);
    return (
      <>
        {added && (
          <div>
            Incluído: <ins>{brief(added)}</ins>
          </div>
        )}
        {removed && (
          <div>
            Retirado: <del>{brief(removed)}</del>
          </div>
        )}
      </>
    );
  }
  const { before, after } = change;
  return (
    <>
      {before !== null && <del>{brief(before)}</del>}
      {action === 'update' && before !== null && ' → '}
      {action !== 'delete' && <ins>{brief(after)}</ins>}
    </>
  );
}

/** An entry's old and new values; the first few, until asked for all. */
export function Changes({ entry: { action, changes } }: { entry: AuditEntry }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const isLong = (text: string | null): boolean => (text?.length ?? 0) > CHARACTERS_AT_FIRST;
  const brief = (text: string | null): string =>
    isLong(text) && !showsAll ? `${text?.slice(0, CHARACTERS_AT_FIRST)}…` : (text ?? 'vazio');
  const hasMore = changes.length > FIELDS_AT_FIRST || changes.flatMap(shownTexts).some(isLong);
  return (
    <>
      <dl className={classes.changes}>
        {changes.slice(0, showsAll ? undefined : FIELDS_AT_FIRST).map((change) => (
          <Fragment key={change.field}>
            <dt>{change.label}</dt>
            <dd>
              <Values action={action} change={change} brief={brief} />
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

import { Button } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Slot } from '../../routing/slot';
import { orBlank } from '../badges';
import { IconButton } from '../links';
import { Page } from '../page';
import { Pending } from '../states';
import classes from './record.module.css';
import { SectionIndex } from './section-index';
import type { RecordState } from './use-record';

interface RecordPageProps {
  record: RecordState;
  title: string;
  /** Under the title: badges, a code. */
  subtitle?: ReactNode;
  /** `Fact`s, for the side panel. */
  facts: ReactNode;
  /** Under the facts. */
  side?: ReactNode;
  actions?: ReactNode;
  /** Hides "Editar" and "Remover". */
  locked?: boolean;
  /** For a record with many panels: puts an index above them, and keeps each one short. */
  indexed?: boolean;
  /** The main column's `Section`s. Without any, the facts take their place. */
  children?: ReactNode;
}

export function RecordPage({
  record,
  title,
  subtitle,
  facts,
  side,
  actions,
  locked,
  indexed,
  children,
}: RecordPageProps): ReactNode {
  const { resource, id, editLink, remove } = record;
  const panels = <Slot name="record.panels" resource={resource} id={id} />;
  const buttons = (
    <>
      <Slot name="record.actions" resource={resource} id={id} />
      {actions}
      {editLink && !locked && (
        <Button component={Link} to={editLink} variant="default" leftSection={<IconPencil size={15} />}>
          Editar
        </Button>
      )}
      {remove && !locked && (
        <IconButton label="Remover" variant="default" icon={IconTrash} onClick={remove} />
      )}
    </>
  );
  return (
    <Page headingInBody actions={buttons}>
      <RecordLayout
        title={title}
        subtitle={subtitle}
        facts={children === undefined ? undefined : facts}
        side={side}
      >
        {children ?? <Facts>{facts}</Facts>}
        {indexed ? <SectionIndex>{panels}</SectionIndex> : panels}
      </RecordLayout>
    </Page>
  );
}

type RecordLayoutProps = Pick<RecordPageProps, 'title' | 'subtitle' | 'facts' | 'side' | 'children'>;

/** A record's two columns, also for a page that is no stored record. Without facts there is no side panel. */
export function RecordLayout({ title, subtitle, facts, side, children }: RecordLayoutProps): ReactNode {
  return (
    <div className={classes.record}>
      <div className={classes.main}>
        <div className={classes.heading}>
          <h1>{title}</h1>
          {subtitle && <div>{subtitle}</div>}
        </div>
        {children}
      </div>
      {facts !== undefined && (
        <aside className={classes.side} aria-label="Detalhes">
          <dl className={classes.facts}>{facts}</dl>
          {side}
        </aside>
      )}
    </div>
  );
}

/** The page of a record that is still loading, or could not be loaded. */
export function PendingRecord({ record }: { record: RecordState }): ReactNode {
  return (
    <Page>
      <Pending query={record} />
    </Page>
  );
}

/** Facts in a box of their own, in the main column. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className={`${classes.facts} ${classes.boxed}`}>{children}</dl>;
}

export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{orBlank(children)}</dd>
    </div>
  );
}

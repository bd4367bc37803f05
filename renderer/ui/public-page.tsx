import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useAppTitle } from '../stores/branding';
import { Logo } from './logo';
import { PlainHttpWarning } from './plain-http-warning';
import classes from './public-page.module.css';

interface PublicPageProps {
  title: string;
  lead?: ReactNode;
  footer?: ReactNode;
  children?: ReactNode;
}

/** A branded page outside the frame, for someone who is not signed in. */
export function PublicPage({ title, lead, footer, children }: PublicPageProps): ReactNode {
  useDocumentTitle(useAppTitle());
  return (
    <main className={classes.page}>
      <div className={classes.column}>
        <div className={classes.heading}>
          <Logo place="login" height={44} />
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </div>
        <PlainHttpWarning />
        {children}
        {footer && <div className={classes.footer}>{footer}</div>}
      </div>
    </main>
  );
}

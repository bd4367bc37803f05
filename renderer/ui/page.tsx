import { useDocumentTitle } from '@mantine/hooks';
import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useScreen } from '../routing/screen';
import { usePasses } from '../stores/access';
import { useAppTitle } from '../stores/branding';
import classes from './ui.module.css';

interface PageProps {
  /** The screen's declared title, by default. */
  title?: string;
  /** For a page whose body has the main heading. */
  headingInBody?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** A screen's header, with its breadcrumb and actions, above a body that scrolls. */
export function Page({ title, headingInBody, actions, children }: PageProps): ReactNode {
  const screen = useScreen();
  const parent = screen?.parent;
  const linksToParent = usePasses(parent);
  const shownTitle = title ?? screen?.title;
  const Heading = headingInBody ? 'span' : 'h1';
  useDocumentTitle([shownTitle, useAppTitle()].filter(Boolean).join(' · '));
  return (
    <>
      <div className={classes.pageHeader}>
        <div className={classes.breadcrumb}>
          {parent && linksToParent && (
            <>
              <Link to={parent.path}>{parent.title}</Link>
              <IconChevronRight size={14} />
            </>
          )}
          <Heading className={classes.pageTitle}>{shownTitle}</Heading>
        </div>
        <div className={classes.actions}>{actions}</div>
      </div>
      {/* The keyboard must be able to scroll a body with no control in it. */}
      <div className={classes.pageBody} tabIndex={0}>
        {children}
      </div>
    </>
  );
}

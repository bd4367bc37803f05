import { Burger } from '@mantine/core';
import { IconHelp } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link, Navigate, Outlet, useLocation } from 'react-router-dom';
import { openHelp } from '../../platform/help/open';
import { Slot } from '../../routing/slot';
import { useAppState } from '../../stores/app-state';
import { Logo } from '../../ui/logo';
import { AwayDialog } from './away-dialog';
import { Banners } from './banners';
import classes from './frame.module.css';
import { RunningTimer } from './running-timer';
import { Search } from './search';
import { SideMenu } from './side-menu';
import { UndeliveredNotices } from './undelivered-notices';
import { UserMenu } from './user-menu';

export function Frame(): ReactNode {
  const signedIn = useAppState((state) => state.user !== null);
  const accountKey = useAppState((state) => state.accountKey);
  const signOutReason = useAppState((state) => state.signOutReason);
  const [firstAccount] = useState(accountKey);
  const { key: visit, pathname, search } = useLocation();
  // On a phone the menu covers the screen, and any navigation closes it.
  const [menuOpenedAt, setMenuOpenedAt] = useState<string | null>(null);
  const menuOpened = menuOpenedAt === visit;
  if (!signedIn) {
    // When the server ended the session, signing in again comes back here.
    const interruption = signOutReason ? { accountKey: firstAccount, path: pathname + search } : null;
    return <Navigate replace to="/login" state={interruption} />;
  }
  return (
    <div key={accountKey} className={classes.frame} data-menu-opened={menuOpened || undefined}>
      <button type="button" className={classes.skip} onClick={() => document.querySelector('main')?.focus()}>
        Pular para o conteúdo
      </button>
      <header className={classes.bar}>
        <Burger
          className={classes.burger}
          size="sm"
          aria-label="Menu"
          aria-expanded={menuOpened}
          opened={menuOpened}
          onClick={() => setMenuOpenedAt(menuOpened ? null : visit)}
        />
        <Link to="/" className={classes.brand}>
          <Logo place="menu" height={22} />
        </Link>
        <Search />
        <Slot name="frame.widgets" />
        <RunningTimer />
        <button
          type="button"
          className={classes.help}
          aria-label="Ajuda"
          title="Ajuda (F1)"
          onClick={openHelp}
        >
          <IconHelp size={17} />
        </button>
        <UserMenu />
      </header>
      <SideMenu />
      <main className={classes.main} tabIndex={-1}>
        <Banners />
        <UndeliveredNotices />
        <Outlet />
      </main>
      <AwayDialog />
    </div>
  );
}

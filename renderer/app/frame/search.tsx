import { Kbd } from '@mantine/core';
import { useHotkeys, useWindowEvent } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { isTypingOrInDialog, MOD_KEY } from '../../host/keys';
import { Palette } from '../palette/palette';
import classes from './frame.module.css';

const Shortcuts = lazy(() => import('../palette/shortcuts'));

/** The palette loads with the frame, so that no letter typed right after its keys is lost. */
export function Search(): ReactNode {
  const [opened, setOpened] = useState<'palette' | 'shortcuts' | null>(null);
  const close = (): void => setOpened(null);
  useHotkeys([['mod+K', () => setOpened('palette')]], [], true);
  // By character rather than by key: Brazilian keyboards type it in several ways, AltGr+W among them.
  useWindowEvent('keydown', ({ key, target }) => {
    if (key === '?' && !isTypingOrInDialog(target)) setOpened('shortcuts');
  });
  return (
    <>
      <button type="button" className={classes.search} onClick={() => setOpened('palette')}>
        <IconSearch size={15} />
        <span>Buscar…</span>
        <Kbd size="xs">{MOD_KEY} K</Kbd>
      </button>
      {opened === 'palette' && <Palette onClose={close} onShortcuts={() => setOpened('shortcuts')} />}
      <Suspense>{opened === 'shortcuts' && <Shortcuts onClose={close} />}</Suspense>
    </>
  );
}

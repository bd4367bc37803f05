import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useMatches } from 'react-router-dom';
import { MENU_GROUPS, SETTINGS_SECTIONS } from '../../routing/menu-groups';
import type { ScreenDeclaration } from '../../routing/screen';
import { useRemembered } from '../../stores/remembered';
import { useMenu, type MenuScreen } from './menu';
import classes from './side-menu.module.css';

function reveal(entry: HTMLElement | null): void {
  entry?.scrollIntoView({ block: 'nearest' });
}

function Entry({ screen }: { screen: MenuScreen }): ReactNode {
  const current = useMatches().at(-1)?.handle as ScreenDeclaration | undefined;
  const isCurrent = [current?.path, current?.parent?.path].includes(screen.path);
  const { icon: Symbol, label = screen.title } = screen.menu;
  return (
    <Link
      ref={isCurrent ? reveal : undefined}
      to={screen.path}
      className={classes.entry}
      aria-current={isCurrent ? 'page' : undefined}
      onPointerEnter={() => void screen.load().catch(() => null)}
    >
      <Symbol size={16} />
      <span>{label}</span>
    </Link>
  );
}

interface FoldProps {
  label: string | null;
  level: 'group' | 'section';
  startsOpen: boolean;
  children: ReactNode;
}

/** Folded, it still shows the entry of the current screen. */
function Fold({ label, level, startsOpen, children }: FoldProps): ReactNode {
  const [opened, setOpened] = useRemembered(`menu:${label}`, startsOpen);
  if (label === null) return <div>{children}</div>;
  return (
    <div role="group" aria-label={label} className={classes[level]} data-folded={!opened || undefined}>
      <button
        type="button"
        className={classes.heading}
        aria-expanded={opened}
        onClick={() => setOpened(!opened)}
      >
        <span>{label}</span>
        <IconChevronRight size={level === 'group' ? 12 : 14} />
      </button>
      <div>{children}</div>
    </div>
  );
}

/** With more entries than this, Financeiro starts folded, so that Configurações is in sight. */
const LONG_MENU = 40;

export function SideMenu(): ReactNode {
  const groups = useMenu();
  const isLong =
    groups.flatMap(({ sections }) => sections.flatMap(({ screens }) => screens)).length > LONG_MENU;
  return (
    <nav className={classes.menu} aria-label="Menu principal">
      {groups.map(({ label, sections }) => (
        <Fold
          key={label}
          label={label}
          level="group"
          startsOpen={!isLong || label !== MENU_GROUPS.finance.label}
        >
          {sections.map((section) => (
            <Fold
              key={section.label}
              label={section.label}
              level="section"
              startsOpen={section.label === SETTINGS_SECTIONS.work}
            >
              {section.screens.map((screen) => (
                <Entry key={screen.path} screen={screen} />
              ))}
            </Fold>
          ))}
        </Fold>
      ))}
    </nav>
  );
}

import { hasAccess } from '@shared/api/core/access';
import { MENU_GROUPS, SETTINGS_SECTIONS } from '../../routing/menu-groups';
import { SCREENS } from '../../routing/registry';
import type { MenuEntry, ScreenDeclaration } from '../../routing/screen';
import { useAllowed } from '../../stores/access';
import { useUser } from '../../stores/app-state';

export type MenuScreen = ScreenDeclaration & { menu: MenuEntry };

export interface MenuBlock {
  label: string | null;
  order: number;
  sections: { label: string | null; screens: MenuScreen[] }[];
}

const LISTED = SCREENS.filter((screen): screen is MenuScreen => screen.menu !== undefined);

/** For someone who may create but not list, the form takes the list's place, under its own title. */
const STAND_INS = SCREENS.flatMap((screen): MenuScreen[] =>
  screen.parent?.menu && screen.path.endsWith('/create') && !screen.path.includes(':')
    ? [{ ...screen, menu: { ...screen.parent.menu, label: screen.title, access: undefined } }]
    : [],
);

const IN_MENU = [...LISTED, ...STAND_INS].toSorted((a, b) => a.menu.order - b.menu.order);

const SECTIONS: [string | undefined, string | null][] = [
  [undefined, null],
  ...Object.entries(SETTINGS_SECTIONS),
];

/** The entries that the user may open, in their groups. A group with none is left out. */
export function useMenu(): MenuBlock[] {
  const user = useUser();
  const allowed = useAllowed(IN_MENU);
  const isSpare = (screen: MenuScreen): boolean =>
    STAND_INS.includes(screen) && allowed.some(({ path }) => path === screen.parent?.path);
  const screens = allowed.filter(
    (screen) => !isSpare(screen) && hasAccess(user, screen.menu.access ?? 'signed-in'),
  );
  const sectionsOf = (group: string): MenuBlock['sections'] =>
    SECTIONS.map(([section, label]) => ({
      label,
      screens: screens.filter(({ menu }) => menu.group === group && menu.section === section),
    })).filter((section) => section.screens.length > 0);
  return Object.entries(MENU_GROUPS)
    .map(([name, group]) => ({ ...group, sections: sectionsOf(name) }))
    .filter(({ sections }) => sections.length > 0)
    .toSorted((a, b) => a.order - b.order);
}

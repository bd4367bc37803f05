import { useMantineColorScheme } from '@mantine/core';
import { matchesSearch } from '@shared/domain/search';
import {
  IconArrowRight,
  IconHelp,
  IconKeyboard,
  IconLogout,
  IconPlayerPlay,
  IconPlayerStop,
  IconPlus,
  type Icon,
} from '@tabler/icons-react';
import { useNavigate } from 'react-router-dom';
import { openHelp } from '../../platform/help/open';
import { MENU_GROUPS } from '../../routing/menu-groups';
import { SCREENS } from '../../routing/registry';
import { useAllowed, usePasses } from '../../stores/access';
import { startTimer, stopTimer, useTimer } from '../../stores/timer';
import { COLOR_SCHEMES } from '../../ui/color-schemes';
import { logOut } from '../frame/user-actions';

/** A line of the palette. */
export interface Command {
  id: string;
  label: string;
  icon: Icon;
  detail?: string | null;
  /** Where it belongs, shown at the right. */
  place?: string;
  /** Other words that find it. */
  keywords?: string;
  run: () => void | Promise<void>;
}

const DESTINATIONS = SCREENS.filter(
  ({ path, access }) => !path.includes(':') && access !== 'public',
).toSorted((a, b) => Number(!a.menu) - Number(!b.menu));

function useScreenCommands(): Command[] {
  const navigate = useNavigate();
  return useAllowed(DESTINATIONS).map(({ path, title, menu, parent }) => {
    const creates = path.endsWith('/create');
    return {
      id: path,
      label: title,
      icon: menu?.icon ?? (creates ? IconPlus : IconArrowRight),
      place: (menu && MENU_GROUPS[menu.group].label) ?? parent?.title,
      keywords: creates ? 'criar cadastrar adicionar novo nova' : menu?.label,
      run: () => navigate(path),
    };
  });
}

function useTimerCommands(): Command[] {
  const navigate = useNavigate();
  const running = useTimer((state) => state.running);
  const latest = useTimer((state) => state.recent[0]);
  if (!usePasses({ access: 'activities.timer' })) return [];
  if (running) {
    return [
      {
        id: 'stop',
        label: 'Parar timer',
        icon: IconPlayerStop,
        detail: running.work.description,
        run: stopTimer,
      },
    ];
  }
  const start = {
    id: 'start',
    label: 'Iniciar timer',
    icon: IconPlayerPlay,
    keywords: 'nova atividade lançar horas',
    run: () => navigate('/timer'),
  };
  if (!latest) return [start];
  const resume = {
    id: 'resume',
    label: 'Retomar timer',
    icon: IconPlayerPlay,
    detail: latest.description,
    keywords: 'continuar',
    run: () => startTimer(latest),
  };
  return [start, resume];
}

/** The screens and actions that match. They need no server. */
export function useCommands(search: string, showShortcuts: () => void): Command[] {
  const { setColorScheme } = useMantineColorScheme();
  const screens = useScreenCommands();
  const timer = useTimerCommands();
  const general: Command[] = [
    ...COLOR_SCHEMES.map(({ value, label, icon }) => ({
      id: value,
      label: `Tema: ${label}`,
      icon,
      run: () => setColorScheme(value),
    })),
    { id: 'help', label: 'Ajuda', icon: IconHelp, keywords: 'guia do usuário manual', run: openHelp },
    {
      id: 'shortcuts',
      label: 'Atalhos do teclado',
      icon: IconKeyboard,
      keywords: 'ajuda',
      run: showShortcuts,
    },
    { id: 'logout', label: 'Sair da conta', icon: IconLogout, keywords: 'logout', run: logOut },
  ];
  if (!search) return [...timer, ...screens, ...general];
  const isNamed = ({ label }: Command): number => Number(matchesSearch(label, search));
  return [...screens, ...timer, ...general]
    .filter(({ label, place, keywords }) => matchesSearch([label, place, keywords].join(' '), search))
    .toSorted((a, b) => isNamed(b) - isNamed(a));
}

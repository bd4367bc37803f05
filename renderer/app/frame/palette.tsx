import '@mantine/spotlight/styles.layer.css';
import { Spotlight, spotlight, type SpotlightActionData } from '@mantine/spotlight';
import { matchesSearch } from '@shared/domain/search';
import { IconArrowRight, IconPlus, IconSearch } from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { MENU_GROUPS } from '../../routing/menu-groups';
import { SCREENS } from '../../routing/registry';
import { useAllowed } from '../../stores/access';
import { NO_RESULTS } from '../../ui/states';
import classes from './frame.module.css';

const DESTINATIONS = SCREENS.filter(
  ({ path, access }) => !path.includes(':') && access !== 'public',
).toSorted((a, b) => Number(!a.menu) - Number(!b.menu));

export default function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  useEffect(() => spotlight.open(), []);
  const actions = useAllowed(DESTINATIONS).map(({ path, title, menu, parent }): SpotlightActionData => {
    const Symbol = menu?.icon ?? (parent ? IconPlus : IconArrowRight);
    const place = menu?.group ? MENU_GROUPS[menu.group].label : parent?.title;
    return {
      id: path,
      label: title,
      keywords: [title, menu?.label, place].join(' '),
      leftSection: <Symbol size={16} />,
      rightSection: <small>{place}</small>,
      onClick: () => void navigate(path),
    };
  });
  return (
    <Spotlight
      actions={actions}
      shortcut={null}
      scrollable
      overlayProps={{ backgroundOpacity: 0.3, blur: 0 }}
      maxHeight={360}
      radius={10}
      classNames={{ action: classes.paletteAction }}
      attributes={{ content: { 'aria-label': 'Ir para' } }}
      nothingFound={NO_RESULTS}
      filter={(search) => actions.filter(({ keywords }) => matchesSearch(String(keywords), search))}
      searchProps={{
        placeholder: 'Ir para uma tela…',
        'aria-label': 'Nome da tela',
        leftSection: <IconSearch size={17} />,
      }}
      transitionProps={{ duration: 80 }}
      onExitTransitionEnd={onClose}
    />
  );
}

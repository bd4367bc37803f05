import { Menu, useMantineColorScheme } from '@mantine/core';
import { IconCheck, IconChevronDown, IconLogout, IconSettings, IconUser } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useUser } from '../../stores/app-state';
import { COLOR_SCHEMES } from '../../ui/color-schemes';
import { useAction } from '../../ui/use-action';
import classes from './frame.module.css';
import { logOut } from './user-actions';

function initials(name: string): string {
  const [first = '', ...others] = name.trim().split(/\s+/);
  return (first.charAt(0) + (others.at(-1)?.charAt(0) ?? '')).toUpperCase();
}

export function UserMenu(): ReactNode {
  const user = useUser();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const logout = useAction(logOut);
  if (!user) return null;
  return (
    <Menu width={220}>
      <Menu.Target>
        <button type="button" className={classes.user}>
          <span className={classes.avatar} aria-hidden>
            {initials(user.name)}
          </span>
          <span className={classes.email}>{user.email}</span>
          <IconChevronDown size={13} />
        </button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component={Link} to="/profile" leftSection={<IconUser size={15} />}>
          Perfil
        </Menu.Item>
        <Menu.Item component={Link} to="/preferences" leftSection={<IconSettings size={15} />}>
          Preferências
        </Menu.Item>
        <Menu.Divider />
        <Menu.Label>Tema</Menu.Label>
        {COLOR_SCHEMES.map(({ value, label, icon: Symbol }) => (
          <Menu.Item
            key={value}
            aria-current={value === colorScheme}
            leftSection={<Symbol size={15} />}
            rightSection={value === colorScheme && <IconCheck size={14} />}
            onClick={() => setColorScheme(value)}
          >
            {label}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item leftSection={<IconLogout size={15} />} onClick={() => logout.run()}>
          Logout
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

import type { AppState } from '@shared/ipc';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { SCREENS } from '../routing/registry';
import { passes } from '../stores/access';
import { useAppState } from '../stores/app-state';

const HOMES = ['/timer', '/expenses', '/opportunity', '/tickets'];

/** Where `/` leads: the first of these screens that the user may open. */
export const homeOf = (state: AppState): string =>
  HOMES.find((home) => SCREENS.some((screen) => screen.path === home && passes(state, screen))) ?? '/profile';

export function Home(): ReactNode {
  return <Navigate replace to={useAppState(homeOf)} />;
}

import { branding, companies, type Branding } from '@shared/api/people/companies';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useAppState } from './app-state';
import { send, toRequest } from './wire';

const DEFAULT_TITLE = 'Expediente';

/** Cached, so that the company's colours are there from the first paint. */
const useBrandingStore = create<{ branding: Branding | null }>()(
  persist((): { branding: Branding | null } => ({ branding: null }), { name: 'branding' }),
);

export const useBranding = (): Branding | null => useBrandingStore((state) => state.branding);

export const titleOf = (company: Branding | null): string => company?.title || DEFAULT_TITLE;

export const useAppTitle = (): string => titleOf(useBranding());

export const forgetBranding = (): void => void useBrandingStore.setState({ branding: null });

/** Call it again after changing the company. On failure the cached or the default look stays. */
export async function refreshBranding(): Promise<void> {
  const reply = await send(companies.branding, toRequest(companies.branding, {})).catch(() => null);
  if (!reply || !useAppState.getState().connection) return;
  // An administrator gets the whole company, which must not outlive their session.
  const fields = Object.entries(reply).filter(([field]) => field in branding.entries);
  useBrandingStore.setState({ branding: Object.fromEntries(fields) as Branding });
}

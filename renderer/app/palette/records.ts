import { useDebouncedValue } from '@mantine/hooks';
import { search as searchApi, type FoundRecord } from '@shared/api/platform/search';
import { fold, matchesSearch, searchWords } from '@shared/domain/search';
import { IconFile } from '@tabler/icons-react';
import { generatePath, useNavigate } from 'react-router-dom';
import { SCREENS } from '../../routing/registry';
import { useAllowed, useCan } from '../../stores/access';
import { useQuery } from '../../stores/queries';
import type { Command } from './commands';

const TYPING_PAUSE_MS = 80;

const RECORD_PAGES = SCREENS.filter(({ path }) => path.endsWith('/:id/show'));

const sortedWords = (text: string): string => searchWords(text).toSorted().join(' ');

interface Records {
  commands: Command[];
  searching: boolean;
  failed: boolean;
}

/** A record opens in the page that its kind's `show` permission guards. One with no page is left out. */
export function useRecords(search: string): Records {
  const navigate = useNavigate();
  const pages = useAllowed(RECORD_PAGES);
  const isWanted = useCan(searchApi.records) && search !== '';
  const [asked] = useDebouncedValue(search, TYPING_PAUSE_MS);
  const input = isWanted && asked ? { query: { search: asked } } : null;
  const { data, loading, error } = useQuery(searchApi.records, input, { keepPrevious: true });
  const searching = isWanted && (loading || asked !== search);

  // Until the answer comes, Enter must not open something that only an earlier search matched.
  const stillMatches = ({ title, detail }: FoundRecord): boolean =>
    !searching || matchesSearch([title, detail].join(' '), search);
  // A client comes before what merely belongs to it, and repetitive activities come last.
  const rank = ({ kind, title }: FoundRecord): number => {
    if (kind === 'activities') return 4;
    if (sortedWords(title) === sortedWords(search)) return 0;
    if (fold(title).startsWith(fold(search))) return 1;
    return matchesSearch(title, search) ? 2 : 3;
  };

  const commands = (data?.data ?? [])
    .filter(stillMatches)
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap(({ kind, id, title, detail }): Command[] => {
      const page = pages.find(({ access }) => access === `${kind}.show`);
      if (!page) return [];
      const path = generatePath(page.path, { id: String(id) });
      const icon = page.parent?.menu?.icon ?? IconFile;
      return [{ id: path, label: title, detail, icon, place: page.parent?.title, run: () => navigate(path) }];
    });
  return { commands, searching, failed: error !== null };
}

import { useDebouncedValue } from '@mantine/hooks';
import { useQuery, type QueryState } from '@renderer/stores/queries';
import { useKeptForVisit } from '@renderer/stores/remembered';
import { imports, type ImportPreview, type ImportSettings } from '@shared/api/imports/imports';
import { useState } from 'react';

/** Each preview reads the whole file, so a burst of changes asks for one. */
const SETTLE_MS = 250;
const UNTOUCHED: ImportSettings = {};

export interface Choices {
  settings: ImportSettings;
  change: (changes: ImportSettings) => void;
}

interface Draft extends Choices {
  query: QueryState<ImportPreview>;
  /** The last one that worked, so that a setting the server refuses can be taken back. */
  preview: ImportPreview | undefined;
  /** Whether the preview is of these very settings. */
  isCurrent: boolean;
}

export function useDraft(id: number): Draft {
  const [settings, setSettings] = useKeptForVisit(`import:${id}`, UNTOUCHED);
  const [settled] = useDebouncedValue(settings, SETTLE_MS);
  const query = useQuery(imports.preview, { params: { id }, body: settled });
  const [preview, setPreview] = useState(query.data);
  if (query.data && query.data !== preview) setPreview(query.data);
  return {
    settings,
    change: (changes) => setSettings({ ...settings, ...changes }),
    query,
    preview,
    isCurrent: settled === settings && !query.loading && !query.error,
  };
}

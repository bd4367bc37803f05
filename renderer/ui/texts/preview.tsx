import { useDebouncedValue } from '@mantine/hooks';
import type { Endpoint } from '@shared/api/core/endpoint';
import type { TextPreview } from '@shared/api/core/texts';
import type { ReactNode } from 'react';
import { useCan } from '../../stores/access';
import { useLooseQuery } from '../../stores/queries';
import { Section } from '../record/section';
import { RichText } from '../rich-text/rich-text';
import classes from './texts.module.css';

const TYPING_PAUSE_MS = 300;

interface PreviewProps {
  endpoint: Endpoint;
  id: number;
  wording: object;
}

/** A wording as the server fills it with example values, or why it cannot. */
export function Preview({ endpoint, id, wording }: PreviewProps): ReactNode {
  const isOffered = useCan(endpoint);
  const [settled] = useDebouncedValue(JSON.stringify(wording), TYPING_PAUSE_MS);
  const input = isOffered ? { params: { id }, body: JSON.parse(settled) as object } : null;
  const { data, error } = useLooseQuery<TextPreview>(endpoint, input, { keepPrevious: true });
  if (!isOffered) return null;
  return (
    <Section title="Prévia com dados de exemplo">
      {data?.subject && <p className={classes.subject}>{data.subject}</p>}
      {error ? (
        <output className={classes.fault}>{error.fields[0]?.message ?? error.message}</output>
      ) : (
        <RichText padded html={data?.html} />
      )}
    </Section>
  );
}

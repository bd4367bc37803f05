import { Input, Skeleton } from '@mantine/core';
import { lazy, Suspense, useId, type ReactNode } from 'react';
import type { FieldProps } from '../form/use-form';

const Editor = lazy(() => import('./editor'));

export interface RichTextFieldProps extends FieldProps<string> {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  placeholder?: string;
  /** Short, with fewer buttons: for a reply in a feed. */
  compact?: boolean;
  height?: number;
  autoFocus?: boolean;
  /** For a screen with a preview of its own. */
  hidePreview?: boolean;
}

/** Its value is HTML; the user writes Markdown. Ctrl+Enter submits the form. */
export function RichTextField(props: RichTextFieldProps): ReactNode {
  const ownId = useId();
  const { id = ownId, label, hideLabel, error, compact, height = compact ? 136 : 240 } = props;
  return (
    <Input.Wrapper id={id} label={hideLabel ? undefined : label} error={error}>
      <Suspense fallback={<Skeleton height={height} animate={false} />}>
        <Editor {...props} id={id} height={height} />
      </Suspense>
    </Input.Wrapper>
  );
}

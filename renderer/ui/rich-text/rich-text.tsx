import { Button } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import { useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import { ask } from '../../stores/ask';
import { notifyFailure } from '../notify';
import { purify, type InlineFile } from './purify';
import classes from './rich-text.module.css';

function openLink(event: MouseEvent): void {
  const url = (event.target as Element).closest('a')?.getAttribute('href');
  if (typeof url !== 'string' || event.button > 1) return;
  event.preventDefault();
  ask('link:open', { url }).catch(notifyFailure);
}

interface RichTextProps {
  html: string | null | undefined;
  /** For use straight inside a `Section`. */
  padded?: boolean;
  files?: InlineFile[];
}

/** Shows anyone's HTML safely. */
export function RichText({ html, padded, files }: RichTextProps): ReactNode {
  const [trustedHtml, trust] = useState<string | null>();
  const loadImages = trustedHtml === html;
  const { markup, withheldImages } = useMemo(
    () => purify(html ?? '', loadImages, files),
    [html, loadImages, files],
  );
  return (
    <div className={padded ? classes.padded : undefined}>
      <div
        role="presentation"
        className={classes.text}
        onClick={openLink}
        onAuxClick={openLink}
        dangerouslySetInnerHTML={{ __html: markup }}
      />
      {withheldImages > 0 && (
        <Button
          mt="xs"
          size="xs"
          variant="default"
          leftSection={<IconPhoto size={14} />}
          onClick={() => trust(html)}
        >
          Mostrar imagens externas
        </Button>
      )}
    </div>
  );
}

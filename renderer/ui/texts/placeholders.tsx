import type { TextPlaceholder } from '@shared/api/core/texts';
import { useRef, type ReactNode } from 'react';
import classes from './texts.module.css';

type TextBox = HTMLInputElement | HTMLTextAreaElement;

const written = (name: string): string => `{{ ${name} }}`;

function typeInto(box: TextBox, text: string): void {
  box.focus();
  box.setRangeText(text, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
  box.dispatchEvent(new Event('input', { bubbles: true }));
}

interface WithPlaceholdersProps {
  placeholders: TextPlaceholder[] | undefined;
  children: ReactNode;
}

/** Lists a text's placeholders under its fields. A click types one into the field that was last used. */
export function WithPlaceholders({ placeholders = [], children }: WithPlaceholdersProps): ReactNode {
  const fields = useRef<HTMLDivElement>(null);
  const lastUsed = useRef<TextBox>(null);

  function insert(name: string): void {
    const box = lastUsed.current ?? fields.current?.querySelector('textarea');
    if (!box) return;
    if (!lastUsed.current) box.setSelectionRange(box.value.length, box.value.length);
    typeInto(box, written(name));
  }

  function remember({ target }: { target: EventTarget }): void {
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)
      lastUsed.current = target;
  }

  return (
    <>
      {/* Not on focus: the form focuses its first field by itself. */}
      <div
        ref={fields}
        className={classes.fields}
        onPointerDownCapture={remember}
        onKeyDownCapture={remember}
        onInputCapture={remember}
      >
        {children}
      </div>
      {placeholders.length > 0 && (
        <fieldset className={classes.placeholders}>
          <legend>
            Marcadores <span>Clique para inserir no texto</span>
          </legend>
          {placeholders.map(({ name, label }) => (
            <button key={name} type="button" onClick={() => insert(name)}>
              <code>{written(name)}</code> <span>{label}</span>
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}

export const PlaceholderList = ({ placeholders }: { placeholders: TextPlaceholder[] }): ReactNode =>
  placeholders.map(({ name, label }) => (
    <div key={name} className={classes.listed}>
      <code>{written(name)}</code> <span>{label}</span>
    </div>
  ));

import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { notifyFailure } from '../notify';
import classes from './in-place.module.css';

interface InPlaceProps {
  /** Says what a click does. */
  label: string;
  /** Takes the value's place after a click. Without it the value is only shown. */
  editor: false | ((leave: () => void) => ReactNode);
  children: ReactNode;
}

interface ValueProps extends Pick<InPlaceProps, 'label' | 'children'> {
  onEdit: false | (() => void);
  /** Its editor has just closed. */
  isBack: boolean;
}

/** The focus comes back from an editor that had it, and stays where it is if the person has moved on. */
function takeLostFocus(button: HTMLButtonElement | null): void {
  if (document.activeElement === document.body) button?.focus({ preventScroll: true });
}

function Value({ label, onEdit, isBack, children }: ValueProps): ReactNode {
  if (!onEdit) return <span className={classes.value}>{children}</span>;
  return (
    <button
      ref={isBack ? takeLostFocus : null}
      type="button"
      className={classes.value}
      title={label}
      onClick={onEdit}
    >
      {children}
    </button>
  );
}

/** A value that turns into its editor when it is clicked. */
export function InPlace({ label, editor, children }: InPlaceProps): ReactNode {
  const [stage, setStage] = useState<'shown' | 'editing' | 'back'>('shown');
  if (editor && stage === 'editing')
    return <div className={classes.editor}>{editor(() => setStage('back'))}</div>;
  return (
    <Value label={label} onEdit={editor && (() => setStage('editing'))} isBack={stage === 'back'}>
      {children}
    </Value>
  );
}

interface InPlaceTextProps {
  label: string;
  text: string;
  onSave: false | ((typed: string) => Promise<void>);
}

/** Enter, or leaving the field, saves; Escape gives up. If saving fails, the field opens again as it was typed. */
export function InPlaceText({ label, text, onSave }: InPlaceTextProps): ReactNode {
  const [draft, setDraft] = useState<{ typed: string; failed?: boolean } | null>(null);
  const [isBack, setBack] = useState(false);
  const clearFailure = useRef<() => void>(undefined);
  const isOpen = useRef(false);

  function open(next: NonNullable<typeof draft>): void {
    isOpen.current = true;
    setDraft(next);
  }

  function close(typed: string, byKey: boolean): void {
    // Removing the field also blurs it.
    if (!isOpen.current) return;
    isOpen.current = false;
    setDraft(null);
    setBack(byKey);
    clearFailure.current?.();
    if (typed === text || !onSave) return;
    onSave(typed).catch((error: unknown) => {
      clearFailure.current = notifyFailure(error);
      open({ typed, failed: true });
    });
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    close(event.key === 'Enter' ? event.currentTarget.value : text, true);
  }

  if (!draft) {
    return (
      <Value label={label} onEdit={onSave && (() => open({ typed: text }))} isBack={isBack}>
        {text}
      </Value>
    );
  }
  return (
    <input
      autoFocus
      className={classes.input}
      aria-label={label}
      aria-invalid={draft.failed}
      size={Math.max(text.length - 1, 1)}
      value={draft.typed}
      onChange={({ target }) => setDraft({ typed: target.value })}
      onFocus={({ target }) => target.select()}
      // What has failed is sent again only on Enter, or the person could never leave the field.
      onBlur={() => draft.failed || close(draft.typed, false)}
      onKeyDown={onKeyDown}
    />
  );
}

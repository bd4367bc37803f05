import { Button, CloseButton } from '@mantine/core';
import { IS_MAC } from '@renderer/host/keys';
import { changePreferences, usePreferences } from '@renderer/stores/preferences';
import { formatShortcut, type ShortcutName } from '@shared/preferences';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { problemOf, Setting } from './setting';

const MODIFIER_KEYS = new Set(['Control', 'Alt', 'AltGraph', 'Shift', 'Meta']);
const TAKEN = 'Outro programa ou o sistema já usa este atalho. Escolha outro.';

/** With Shift or Option held, `key` is some other character, and only `code` names the key. */
const acceleratorOf = ({ ctrlKey, altKey, shiftKey, metaKey, key, code }: KeyboardEvent): string =>
  [
    ctrlKey && 'Control',
    altKey && 'Alt',
    shiftKey && 'Shift',
    metaKey && 'Super',
    /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^(?:Key|Digit)/, ''),
  ]
    .filter(Boolean)
    .join('+');

interface Props {
  name: ShortcutName;
  title: string;
  hint: string;
  isTaken: boolean;
  /** The app's own shortcuts must let go of their keys while one is being recorded. */
  onRecording: (isRecording: boolean) => void;
}

export function ShortcutSetting({ name, title, hint, isTaken, onRecording }: Props): ReactNode {
  const accelerator = usePreferences((preferences) => preferences[name]);
  const [isRecording, setRecording] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  function record(next: boolean): void {
    setRecording(next);
    setProblem(null);
    onRecording(next);
  }

  const save = (next: string | null): void =>
    void changePreferences({ [name]: next }).then(
      () => record(false),
      (error: unknown) => setProblem(problemOf(error)),
    );

  function onKeyDown(event: KeyboardEvent): void {
    if (!isRecording || event.key === 'Tab' || MODIFIER_KEYS.has(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') record(false);
    else save(acceleratorOf(event));
  }

  const shown = accelerator ? formatShortcut(accelerator, IS_MAC) : 'Definir atalho';
  return (
    <Setting title={title} hint={hint} problem={problem ?? (isTaken && !isRecording ? TAKEN : null)}>
      <Button
        variant={isRecording ? 'light' : 'default'}
        miw={164}
        onClick={() => record(true)}
        onBlur={() => isRecording && record(false)}
        onKeyDown={onKeyDown}
      >
        {isRecording ? 'Pressione as teclas…' : shown}
      </Button>
      <CloseButton aria-label="Desativar atalho" disabled={!accelerator} onClick={() => save(null)} />
    </Setting>
  );
}

import { Switch, TextInput } from '@mantine/core';
import { failureOf } from '@renderer/stores/ask';
import { changePreferences, usePreferences } from '@renderer/stores/preferences';
import { notifyFailure } from '@renderer/ui/notify';
import type { Preferences } from '@shared/preferences';
import { useState, type ReactNode } from 'react';
import classes from './preferences.module.css';

interface SettingProps {
  title: string;
  hint?: string;
  problem?: string | null;
  children?: ReactNode;
}

export function Setting({ title, hint, problem, children }: SettingProps): ReactNode {
  return (
    <div className={classes.row} role="group" aria-label={title}>
      <div className={classes.words}>
        <p className={classes.title}>{title}</p>
        {hint && <p className={classes.hint}>{hint}</p>}
        {problem && (
          <p className={classes.problem} role="alert">
            {problem}
          </p>
        )}
      </div>
      <div className={classes.controls}>{children}</div>
    </div>
  );
}

export function problemOf(error: unknown): string {
  const { fields, message } = failureOf(error);
  return fields[0]?.message ?? message;
}

type NameOf<Value> = {
  [Name in keyof Preferences]: Preferences[Name] extends Value ? Name : never;
}[keyof Preferences];

interface TimerSettingProps extends Pick<SettingProps, 'title' | 'hint'> {
  toggle?: NameOf<boolean>;
  amount?: { name: NameOf<number>; label: string; unit: string };
}

/** A switch, a number or both. A number is saved on Enter or on leaving it. */
export function TimerSetting({ title, hint, toggle, amount }: TimerSettingProps): ReactNode {
  const preferences = usePreferences();
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function save(): Promise<void> {
    if (!amount || typed === null) return;
    try {
      await changePreferences({ [amount.name]: Number(typed) });
      setTyped(null);
      setProblem(null);
    } catch (error) {
      setProblem(problemOf(error));
    }
  }

  return (
    <Setting title={title} hint={hint} problem={problem}>
      {amount && (
        <TextInput
          aria-label={amount.label}
          inputMode="numeric"
          w={92}
          classNames={{ input: 'figures' }}
          rightSection={<span className={classes.hint}>{amount.unit}</span>}
          rightSectionWidth={40}
          rightSectionPointerEvents="none"
          disabled={toggle && !preferences[toggle]}
          error={problem !== null}
          value={typed ?? preferences[amount.name]}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={() => void save()}
          onKeyDown={({ key }) => key === 'Enter' && void save()}
        />
      )}
      {toggle && (
        <Switch
          aria-label={title}
          checked={preferences[toggle]}
          onChange={({ target }) => void changePreferences({ [toggle]: target.checked }).catch(notifyFailure)}
        />
      )}
    </Setting>
  );
}

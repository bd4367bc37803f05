import type { StartChoice } from '@shared/timer/quick-start';
import type { ReactNode } from 'react';
import { MOD_KEY } from '../host/keys';
import classes from './quick-entry.module.css';

interface StartChoicesProps {
  choices: StartChoice[];
  onChoose: (choice: StartChoice) => void;
}

/** Each has its place's digit as a key, so the focus stays in the text. */
export function StartChoices({ choices, onChoose }: StartChoicesProps): ReactNode {
  return (
    <div role="group" aria-label="Iniciar sem projeto" className={classes.choices}>
      Sem projeto
      {choices.map((choice, index) => (
        <button
          key={choice.since}
          type="button"
          tabIndex={-1}
          aria-disabled={choice.refusal !== null}
          title={choice.refusal ?? undefined}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onChoose(choice)}
        >
          {choice.label}
          <kbd>
            {MOD_KEY}+{index + 1}
          </kbd>
        </button>
      ))}
    </div>
  );
}

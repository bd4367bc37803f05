import type { Writer } from '@shared/client/writing/types';
import { useState } from 'react';
import { useAction, type Action } from '../use-action';
import type { FieldNames } from './field-names';
import { createIntention } from './intention';

/** What a button writes. Pressed again after a failure, it stores nothing twice. */
export function useWrite<Arguments extends unknown[]>(
  action: (writer: Writer, ...parameters: Arguments) => Promise<unknown>,
  fields?: FieldNames,
): Action<Arguments> {
  const [intention] = useState(() => createIntention());
  return useAction((...parameters: Arguments) => {
    intention.forgetIfOvertaken();
    return intention.run((writer) => action(writer, ...parameters), { fields });
  });
}

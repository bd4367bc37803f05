import { EventEmitter } from 'node:events';
import type { Emit } from '@shared/client/dispatch';
import type { Events } from '@shared/ipc';

/** The contract's events, for the window and for main's own listeners, such as the tray. */
export interface EventBus {
  emit: Emit;
  on: <Name extends keyof Events>(event: Name, listener: (payload: Events[Name]) => void) => void;
  onAny: (listener: Emit) => void;
}

export function createEventBus(): EventBus {
  const emitter = new EventEmitter();
  return {
    emit(event, payload) {
      emitter.emit('any', event, payload);
      emitter.emit(event, payload);
    },
    on: (event, listener) => void emitter.on(event, listener),
    onAny: (listener) => void emitter.on('any', listener),
  };
}

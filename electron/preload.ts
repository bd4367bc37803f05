import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import { BRIDGE_NAME, EVENT_CHANNEL, REQUEST_CHANNEL } from '@shared/client/bridge';
import type { Host } from '@shared/ipc';

// Every mounted screen may listen, which Node would take for a leak.
ipcRenderer.setMaxListeners(0);

const host: Host = {
  invoke: (channel, ...payload) => ipcRenderer.invoke(REQUEST_CHANNEL, channel, ...payload),
  on(event, listener) {
    const forward = (_sender: IpcRendererEvent, name: string, payload: unknown): void => {
      if (name === event) listener(payload as never);
    };
    ipcRenderer.on(EVENT_CHANNEL, forward);
    return () => void ipcRenderer.off(EVENT_CHANNEL, forward);
  },
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, host);

import { Button, CloseButton, Group } from '@mantine/core';
import { DECLINED } from '@shared/client/writing/ports';
import { IconAlertCircle, IconAlertTriangle, IconCircleCheck, IconInfoCircle } from '@tabler/icons-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { toast, Toaster, useToasterStore } from 'react-hot-toast';
import { useLocation } from 'react-router-dom';
import { failureOf } from '../stores/ask';
import classes from './ui.module.css';

const TOAST_MS = 5000;

const ICONS = {
  success: <IconCircleCheck size={18} color="var(--mantine-color-green-6)" />,
  error: <IconAlertCircle size={18} color="var(--danger)" />,
  warning: <IconAlertTriangle size={18} color="var(--warning)" />,
  info: <IconInfoCircle size={18} color="var(--muted)" />,
};

const survivors = new Set<string>();

/** The failures that belong to the screen, and leave with it. */
const ofScreen = new Set<string>();

/** Stays until it is closed, or the function that it returns is called. With a `retry` it follows the person to other screens. */
export function showFailure(message: string, retry?: () => void): () => void {
  const close = (): void => toast.remove(message);
  const again = (): void => {
    close();
    retry?.();
  };
  if (!retry) ofScreen.add(message);
  toast(
    <Group gap="xs" wrap="nowrap">
      <span>{message}</span>
      {retry && (
        <Button variant="default" size="compact-sm" flex="none" onClick={again}>
          Tentar de novo
        </Button>
      )}
      <CloseButton size="sm" aria-label="Dispensar o aviso" onClick={close} />
    </Group>,
    {
      id: message,
      icon: ICONS.error,
      duration: Infinity,
      // At the bottom it would cover the button that tries again.
      position: 'top-center',
      ariaProps: { role: 'alert', 'aria-live': 'assertive' },
    },
  );
  return close;
}

/** The message is the toast's id, so that it is never shown twice. */
export function notify(type: keyof typeof ICONS, message: string): void {
  if (type === 'error') showFailure(message);
  else toast(message, { id: message, icon: ICONS[type] });
}

/** A success that is followed by a navigation, which would otherwise clear it. */
export function notifyAndLeave(message: string): void {
  survivors.add(message);
  notify('success', message);
}

/** Returns the function that takes the message away. */
export function notifyFailure(error: unknown): (() => void) | undefined {
  const { code, message } = failureOf(error);
  return code === DECLINED ? undefined : showFailure(message);
}

export function Toasts(): ReactNode {
  const { toasts } = useToasterStore();
  const { pathname } = useLocation();
  const clear = useEffectEvent(() => {
    // Work in progress, such as a download, has no duration and stays.
    for (const { id, duration } of toasts) if (duration !== Infinity && !survivors.has(id)) toast.dismiss(id);
    for (const id of ofScreen) toast.remove(id);
    survivors.clear();
    ofScreen.clear();
  });
  useEffect(() => clear(), [pathname]);
  return (
    <Toaster
      position="bottom-right"
      containerClassName={classes.toasts}
      containerStyle={{ bottom: 'var(--lift)' }}
      toastOptions={{ duration: TOAST_MS, className: classes.toast }}
    />
  );
}

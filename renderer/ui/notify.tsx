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

/** The message is the toast's id, so that it is never shown twice. */
export function notify(type: keyof typeof ICONS, message: string): void {
  const ariaProps = type === 'error' ? ({ role: 'alert', 'aria-live': 'assertive' } as const) : undefined;
  toast(message, { id: message, icon: ICONS[type], ...(ariaProps && { ariaProps }) });
}

/** A success that is followed by a navigation, which would otherwise clear it. */
export function notifyAndLeave(message: string): void {
  survivors.add(message);
  notify('success', message);
}

export const notifyFailure = (error: unknown): void => notify('error', failureOf(error).message);

export function Toasts(): ReactNode {
  const { toasts } = useToasterStore();
  const { pathname } = useLocation();
  const clear = useEffectEvent(() => {
    // Work in progress, such as a download, has no duration and stays.
    for (const { id, duration } of toasts) if (duration !== Infinity && !survivors.has(id)) toast.dismiss(id);
    survivors.clear();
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

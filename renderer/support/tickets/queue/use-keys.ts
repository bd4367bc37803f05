import { useWindowEvent } from '@mantine/hooks';
import { isTypingOrInDialog } from '@renderer/host/keys';
import type { QueueField } from './use-changes';
import { useCursor } from './use-cursor';
import type { Queue } from './use-queue';

type Keys = Record<string, (() => void) | undefined>;

/** A change applies to the selection or, with none, to the row that has the focus. */
export function useQueueKeys(queue: Queue): void {
  const cursor = useCursor(queue.rows);

  function changeKeys(): Keys {
    const { selection, rows } = queue;
    const selected = selection.rows;
    const row = cursor.current();
    const targets = selected.length > 0 ? selected : [row ?? []].flat();
    const always = { t: () => selection.set(rows, true) };
    if (targets.length === 0) return always;
    const picker = (field: QueueField) => (): void =>
      queue.choose({ field, ticketId: selected.length > 0 ? null : (row?.id ?? null) });
    const byPosition = queue.options.priority_id.map(
      ({ value }, index) => [index + 1, () => queue.set(targets, 'priority_id', value)] as const,
    );
    return {
      ...always,
      ...Object.fromEntries(byPosition),
      x: row && (() => selection.set([row], !selection.has(row))),
      escape: selection.clear,
      a: () => queue.take(targets),
      f() {
        queue.close(targets);
        if (selected.length === 0) cursor.move(1);
      },
      p: picker('priority_id'),
      e: picker('assignee_id'),
      s: picker('status_id'),
    };
  }

  useWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTypingOrInDialog(event.target)) return;
    const [down, up] = [(): void => cursor.move(1), (): void => cursor.move(-1)];
    // Outside the rows the arrows belong to whatever has the focus, such as the choice of view.
    const hasArrows = cursor.current() !== undefined || event.target === document.body;
    const keys: Keys = {
      j: down,
      k: up,
      ...(hasArrows && { arrowdown: down, arrowup: up }),
      // A key that is held down must not close one ticket after another.
      ...(queue.mayChange && !event.repeat && changeKeys()),
    };
    const action = keys[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
}

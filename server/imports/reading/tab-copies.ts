// A workbook may have a tab that gathers the others, or a copy of one. Their rows must not count twice.
import { hash } from 'node:crypto';
import { quoted } from './table';

export class TabCopies {
  private readonly tabs: string[];
  /** The first tab that has each row, by the row's digest. */
  private readonly firstTab = new Map<string, number>();

  constructor(tabs: string[]) {
    this.tabs = tabs;
  }

  /** Twins within one tab both count, as they do in a CSV. */
  whyCopy(tab: number, row: unknown): string | undefined {
    if (this.tabs.length < 2) return undefined;
    const key = hash('sha1', JSON.stringify(row), 'base64');
    const first = this.firstTab.get(key) ?? tab;
    this.firstTab.set(key, first);
    return first === tab ? undefined : `Igual a uma linha da aba ${quoted(this.tabs[first] ?? '')}`;
  }
}

import { session, type ContextMenuParams, type MenuItemConstructorOptions, type WebContents } from 'electron';

const MOST_SUGGESTIONS = 5;

/**
 * Windows and macOS check with their own dictionaries. Where the system has none, Chromium downloads one, once, and
 * until it can, nothing is marked. No typed text leaves the computer.
 */
export function checkSpellingInPortuguese(): void {
  const { defaultSession } = session;
  const mirror = process.env.EXPEDIENTE_DICTIONARY_URL;
  if (mirror) defaultSession.setSpellCheckerDictionaryDownloadURL(mirror);
  defaultSession.setSpellCheckerLanguages(['pt-BR']);
}

/** For the menu of a word that is marked as misspelt. */
export function spellingItems(
  page: WebContents,
  { misspelledWord, dictionarySuggestions }: ContextMenuParams,
): MenuItemConstructorOptions[] {
  if (!misspelledWord) return [];
  return [
    ...dictionarySuggestions
      .slice(0, MOST_SUGGESTIONS)
      .map((word) => ({ label: word, click: () => page.replaceMisspelling(word) })),
    {
      label: 'Adicionar ao dicionário',
      click: () => page.session.addWordToSpellCheckerDictionary(misspelledWord),
    },
    { type: 'separator' },
  ];
}

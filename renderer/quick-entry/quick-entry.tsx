import { Adapter } from '@shared/client/adapter';
import { recordNumber } from '@shared/domain/search';
import { mayClassifyLater, startChoices, type StartChoice } from '@shared/timer/quick-start';
import { unclassifiedWork, type Since, type TimerWork } from '@shared/timer/state';
import { useWindowEvent } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { host } from '../host';
import classes from './quick-entry.module.css';
import { Rows } from './rows';
import { StartChoices } from './start-choices';
import { newWorkOn, suggest, type Suggestion } from './suggestions';
import { useSources } from './use-sources';
import { findTicketsBriefly, useTickets } from './use-tickets';

const close = (): void => void host.invoke('desktop:close-quick-entry');
const focus = (input: HTMLElement | null): void => input?.focus();

export function QuickEntry(): ReactNode {
  const sources = useSources();
  const { app, timer, catalog } = sources;
  const [typed, setTyped] = useState('');
  const [position, setPosition] = useState(0);
  // With a project chosen, the text is the description and the rows are its types.
  const [projectId, setProjectId] = useState<number | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [isStarting, setStarting] = useState(false);
  // The page is drawn long before it is shown.
  const [openedAt, setOpenedAt] = useState(Date.now);
  useWindowEvent('focus', () => setOpenedAt(Date.now()));

  const project = catalog.projects.find(({ id }) => id === projectId);
  const text = typed.trim();
  const tickets = useTickets(project ? '' : text);
  const choices =
    !project && mayClassifyLater(app) ? startChoices(timer, openedAt, new Adapter(app).zone) : [];
  const rows = project
    ? newWorkOn(project, catalog, timer.recent).map((work): Suggestion => ({ kind: 'type', work }))
    : suggest(typed, sources, tickets ?? []);
  const active = Math.min(position, rows.length - 1);
  const current = rows[active];

  function enterProject(id: number | null): void {
    setProjectId(id);
    setTyped('');
    setPosition(0);
    setProblem(null);
  }

  function workOf({ kind, work }: Suggestion): TimerWork {
    return { ...work, description: (kind === 'type' && text) || work.description || work.names.type };
  }

  /** A ticket's number and Enter may be typed faster than the server answers. */
  async function workOnEnter(row: Suggestion): Promise<TimerWork> {
    const number = project || tickets || active > 0 ? null : recordNumber(text);
    const found = number ? await findTicketsBriefly(text) : [];
    return found.find(({ ticket_id }) => ticket_id === number) ?? workOf(row);
  }

  async function start(work: TimerWork | Promise<TimerWork>, since?: Since): Promise<void> {
    if (isStarting) return;
    setStarting(true);
    const reply = await host.invoke('timer:start', { ...(await work), since });
    setStarting(false);
    if (reply.ok) close();
    else setProblem(reply.failure.fields[0]?.message ?? reply.failure.message);
  }

  const startUnclassified = ({ since }: StartChoice): void => void start(unclassifiedWork(text), since);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    // With Alt it is AltGr, which types ¹, ² and ³.
    const choice = (ctrlKey || metaKey) && !altKey && choices[Number(key) - 1];
    if (choice) startUnclassified(choice);
    else if (key === 'ArrowDown') setPosition((active + 1) % (rows.length || 1));
    else if (key === 'ArrowUp') setPosition((active || rows.length) - 1);
    else if (key === 'Enter' && current) void start(workOnEnter(current));
    else if (key === 'Tab' && current?.work.project_id && !project) enterProject(current.work.project_id);
    else if (project && (key === 'Escape' || (key === 'Backspace' && !typed))) enterProject(null);
    else if (key === 'Escape') close();
    else if (key !== 'Tab') return;
    event.preventDefault();
  }

  const label = project ? 'Descrição' : 'Atividade, projeto ou ticket';
  return (
    <main className={classes.window} aria-busy={isStarting}>
      <div className={classes.search}>
        {project ? <span className={classes.chosen}>{project.name}</span> : <IconSearch size={18} />}
        <input
          ref={focus}
          role="combobox"
          aria-label={label}
          aria-expanded={rows.length > 0}
          aria-controls="rows"
          aria-activedescendant={current && `row-${active}`}
          placeholder={label}
          value={typed}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            setTyped(target.value);
            setProblem(null);
            if (!project) setPosition(0);
          }}
        />
      </div>
      <Rows rows={rows} active={active} onPoint={setPosition} onChoose={(row) => void start(workOf(row))} />
      {!current && <p className={classes.empty}>Nenhuma atividade recente ou projeto encontrado.</p>}
      {choices.length > 0 && <StartChoices choices={choices} onChoose={startUnclassified} />}
      <footer className={classes.footer}>
        {problem ? (
          <span role="alert">{problem}</span>
        ) : (
          <>
            <span>{timer.running && `Em andamento: ${timer.running.work.description}`}</span>
            <kbd>Enter</kbd> iniciar
            {!project && current?.work.project_id && (
              <>
                <kbd>Tab</kbd> nova descrição
              </>
            )}
            <kbd>Esc</kbd> {project ? 'voltar' : 'fechar'}
          </>
        )}
      </footer>
    </main>
  );
}

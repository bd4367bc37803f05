import { subjectOf, type TimerWork } from '@shared/timer/state';
import { IconFolder, IconHistory, IconSearch, IconTag } from '@tabler/icons-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { host } from '../host';
import classes from './quick-entry.module.css';
import { newWorkOn, suggest, type Suggestion } from './suggestions';
import { useSources } from './use-sources';

const ICONS = { past: IconHistory, project: IconFolder, type: IconTag };

const close = (): void => void host.invoke('desktop:close-quick-entry');
const reveal = (row: HTMLElement | null): void => row?.scrollIntoView({ block: 'nearest' });
const focus = (input: HTMLElement | null): void => input?.focus();

function wordsOf({ kind, work }: Suggestion): (string | null)[] {
  const { description, names } = work;
  if (kind === 'past') return [description, subjectOf(work), names.client];
  return kind === 'project' ? [names.project, names.client, names.type] : [names.type];
}

export function QuickEntry(): ReactNode {
  const { timer, catalog } = useSources();
  const [typed, setTyped] = useState('');
  const [position, setPosition] = useState(0);
  // With a project chosen, the text is the description and the rows are its types.
  const [projectId, setProjectId] = useState<number | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [isStarting, setStarting] = useState(false);

  const project = catalog.projects.find(({ id }) => id === projectId);
  const rows = project
    ? newWorkOn(project, catalog, timer.recent).map((work): Suggestion => ({ kind: 'type', work }))
    : suggest(typed, timer.recent, catalog);
  const active = Math.min(position, rows.length - 1);
  const current = rows[active];

  function enterProject(id: number | null): void {
    setProjectId(id);
    setTyped('');
    setPosition(0);
    setProblem(null);
  }

  async function start({ kind, work }: Suggestion): Promise<void> {
    if (isStarting) return;
    setStarting(true);
    const description = (kind === 'type' && typed.trim()) || work.description || work.names.type;
    const reply = await host.invoke('timer:start', { ...work, description } satisfies TimerWork);
    setStarting(false);
    if (reply.ok) close();
    else setProblem(reply.failure.fields[0]?.message ?? reply.failure.message);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === 'ArrowDown') setPosition((active + 1) % (rows.length || 1));
    else if (key === 'ArrowUp') setPosition((active || rows.length) - 1);
    else if (key === 'Enter' && current) void start(current);
    else if (key === 'Tab' && current?.work.project_id && !project) enterProject(current.work.project_id);
    else if (project && (key === 'Escape' || (key === 'Backspace' && !typed))) enterProject(null);
    else if (key === 'Escape') close();
    else if (key !== 'Tab') return;
    event.preventDefault();
  }

  const label = project ? 'Descrição' : 'Atividade ou projeto';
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
      <div
        id="rows"
        role="listbox"
        aria-label="Sugestões"
        className={classes.rows}
        hidden={!current}
        tabIndex={0}
      >
        {rows.map((row, index) => {
          const [title, ...details] = wordsOf(row);
          const Symbol = ICONS[row.kind];
          return (
            <div
              key={JSON.stringify(row)}
              id={`row-${index}`}
              ref={index === active ? reveal : undefined}
              role="option"
              aria-selected={index === active}
              onMouseMove={() => setPosition(index)}
              onMouseDown={(event) => {
                event.preventDefault();
                if (event.button === 0) void start(row);
              }}
            >
              <Symbol size={15} />
              <span>{title}</span>
              <small>{details.filter(Boolean).join(' · ')}</small>
            </div>
          );
        })}
      </div>
      {!current && <p className={classes.empty}>Nenhuma atividade recente ou projeto encontrado.</p>}
      <footer className={classes.footer}>
        {problem ? (
          <span role="alert">{problem}</span>
        ) : (
          <>
            <span>{timer.running && `Em andamento: ${timer.running.work.description}`}</span>
            <kbd>Enter</kbd> iniciar
            {!project && (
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

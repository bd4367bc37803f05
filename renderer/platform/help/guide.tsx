import { ActionIcon, Button, TextInput } from '@mantine/core';
import { modals } from '@mantine/modals';
import { ask } from '@renderer/stores/ask';
import { notifyFailure } from '@renderer/ui/notify';
import textClasses from '@renderer/ui/rich-text/rich-text.module.css';
import { Empty } from '@renderer/ui/states';
import { IconArrowLeft, IconList, IconSearch } from '@tabler/icons-react';
import { useEffect, useMemo, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import classes from './guide.module.css';
import { follow, htmlOf, INDEX, isExternal, isInGuide, searchGuide, type Place } from './pages';
import { topicOf } from './topics';

type Go = (place: Place) => void;

function Article({ place, onGo }: { place: Place; onGo: Go }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const html = useMemo(() => ({ __html: htmlOf(place.page) }), [place.page]);
  useEffect(() => {
    const headings = [...(element.current?.querySelectorAll<HTMLElement>('[data-anchor]') ?? [])];
    const heading = headings.find(({ dataset }) => dataset.anchor === place.anchor) ?? headings[0];
    heading?.scrollIntoView();
    // The link that had the focus is gone. Someone who is clearing the search keeps it.
    if (document.activeElement === document.body) heading?.focus();
  }, [place]);

  function openLink(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href || event.button > 1) return;
    event.preventDefault();
    if (isExternal(href)) ask('link:open', { url: href }).catch(notifyFailure);
    else onGo(follow(href, place.page));
  }

  return (
    <div
      ref={element}
      role="presentation"
      lang={isInGuide(place.page) ? undefined : 'en'}
      className={`${textClasses.text} ${classes.article}`}
      onClick={openLink}
      onAuxClick={openLink}
      dangerouslySetInnerHTML={html}
    />
  );
}

function Results({ search, onGo }: { search: string; onGo: Go }): ReactNode {
  const found = searchGuide(search);
  if (found.length === 0) return <Empty icon={IconSearch} hint="Tente outra palavra, ou veja o índice." />;
  return found.map((section) => (
    <button
      key={section.page + section.anchor}
      type="button"
      className={classes.result}
      onClick={() => onGo(section)}
    >
      <strong>{section.title}</strong>
      <span>{section.text.slice(0, 160)}</span>
    </button>
  ));
}

function Guide({ start }: { start: Place }): ReactNode {
  const [visited, setVisited] = useState([start]);
  const [search, setSearch] = useState('');
  const isSearching = search.trim() !== '';
  function show(places: Place[]): void {
    setSearch('');
    setVisited(places);
  }
  const go: Go = (place) => show([...visited, { ...place }]);
  return (
    <>
      <div className={classes.tools}>
        <ActionIcon
          variant="default"
          size="input-sm"
          aria-label="Voltar"
          disabled={visited.length === 1 && !isSearching}
          onClick={() => show(isSearching ? visited : visited.slice(0, -1))}
        >
          <IconArrowLeft size={16} />
        </ActionIcon>
        <Button
          variant="default"
          size="sm"
          h={34}
          leftSection={<IconList size={15} />}
          onClick={() => go(INDEX)}
        >
          Índice
        </Button>
        <TextInput
          data-autofocus
          type="search"
          flex={1}
          aria-label="Buscar no guia"
          placeholder="Buscar no guia…"
          leftSection={<IconSearch size={15} />}
          value={search}
          onChange={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <div key={search} className={classes.scroller} tabIndex={0}>
        {isSearching ? (
          <Results search={search} onGo={go} />
        ) : (
          <Article place={visited.at(-1) ?? start} onGo={go} />
        )}
      </div>
    </>
  );
}

export function showGuide(pathname: string): void {
  // Asked for twice, it still opens once.
  if (document.querySelector(`.${classes.tools}`)) return;
  modals.close('help');
  modals.open({
    modalId: 'help',
    title: 'Ajuda',
    size: 720,
    classNames: { inner: classes.inner, content: classes.sheet, body: classes.body },
    children: <Guide start={follow(topicOf(pathname), INDEX.page)} />,
  });
}

import { Kbd } from '@mantine/core';
import { formatShortcut } from '@shared/preferences';
import type { ReactNode } from 'react';
import { useCan } from '../../stores/access';
import { useAppState } from '../../stores/app-state';
import { usePreferences } from '../../stores/preferences';
import { Dialog } from '../../ui/dialog';
import { IS_MAC, MOD_KEY } from '../../host/keys';
import classes from './palette.module.css';

/** By where they work, then by what they do. */
const SHORTCUTS: Record<string, Record<string, string[]>> = {
  'Em qualquer tela': {
    'Buscar telas, ações e registros': [MOD_KEY, 'K'],
    'Abrir a ajuda desta tela': ['F1'],
    'Mostrar os atalhos': ['?'],
    Voltar: IS_MAC ? [MOD_KEY, '['] : ['Alt', '←'],
    Avançar: IS_MAC ? [MOD_KEY, ']'] : ['Alt', '→'],
    'Fechar um diálogo': ['Esc'],
  },
  'Nos formulários': { 'Salvar, de dentro de um texto longo': [MOD_KEY, 'Enter'] },
  'Na lista de tickets': {
    'Descer e subir': ['J', 'K'],
    'Abrir o ticket': ['Enter'],
    'Selecionar um, ou toda a página': ['X', 'T'],
    'Assumir o ticket': ['A'],
    'Fechar o ticket': ['F'],
    'Escolher prioridade, executor ou status': ['P', 'E', 'S'],
    'Dar a prioridade, pela ordem dela': ['1', '2', '3', '4'],
    Desfazer: [MOD_KEY, 'Z'],
  },
  'No calendário, em uma atividade': {
    Mover: ['←', '↑', '↓', '→'],
    'Mudar o fim': ['Shift', '↑', '↓'],
    'Mudar o início': ['Alt', '↑', '↓'],
    'Salvar o novo horário, ou abrir': ['Enter'],
  },
  'Ao corrigir atividades': { 'Desfazer a última alteração': [MOD_KEY, 'Z'] },
  'Na grade da semana': {
    'Salvar e mudar de célula': ['←', '↑', '↓', '→'],
    'Salvar e descer': ['Enter'],
    'Salvar e subir': ['Shift', 'Enter'],
    'Desistir do que digitou': ['Esc'],
  },
};

function useGlobalShortcuts(): typeof SHORTCUTS {
  const { toggleShortcut, quickEntryShortcut } = usePreferences();
  const isDesktop = useAppState(({ host }) => host === 'desktop');
  const hasTimer = useCan('activities.timer');
  const bound = Object.entries({
    'Parar ou retomar o timer': toggleShortcut,
    'Início rápido': quickEntryShortcut,
  }).flatMap(([effect, key]): [string, string[]][] =>
    key ? [[effect, formatShortcut(key, IS_MAC).split('+')]] : [],
  );
  return isDesktop && hasTimer && bound.length > 0
    ? { 'Em qualquer programa': Object.fromEntries(bound) }
    : {};
}

export default function Shortcuts({ onClose }: { onClose: () => void }): ReactNode {
  const global = useGlobalShortcuts();
  return (
    <Dialog title="Atalhos do teclado" onClose={onClose}>
      {Object.entries({ ...SHORTCUTS, ...global }).map(([place, shortcuts]) => (
        <section key={place} className={classes.shortcuts}>
          <h3>{place}</h3>
          <dl>
            {Object.entries(shortcuts).map(([effect, keys]) => (
              <div key={effect}>
                <dt>{effect}</dt>
                <dd>
                  {keys.map((key) => (
                    <Kbd key={key} size="sm">
                      {key}
                    </Kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}

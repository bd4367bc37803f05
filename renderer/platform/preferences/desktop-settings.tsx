import { Switch } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { ask } from '@renderer/stores/ask';
import { notifyFailure } from '@renderer/ui/notify';
import { Section } from '@renderer/ui/record/section';
import type { DesktopState } from '@shared/ipc';
import { useEffect, useState, type ReactNode } from 'react';
import { Setting, TimerSetting } from './setting';
import { ShortcutSetting } from './shortcut-setting';

/** What needs the tray, notifications or the keyboard of the whole computer. */
export function DesktopSettings(): ReactNode {
  const [desktop, setDesktop] = useState<DesktopState>({ takenShortcuts: [], startsAtLogin: false });
  const follow = (reply: Promise<DesktopState>): void => void reply.then(setDesktop, notifyFailure);
  const onRecording = (paused: boolean): void => follow(ask('desktop:pause-shortcuts', { paused }));
  // The user may come back from the system's own settings.
  useWindowEvent('focus', () => follow(ask('desktop:state')));
  useEffect(() => {
    ask('desktop:state').then(setDesktop, notifyFailure);
    // Leaving the screen in the middle of a recording fires no blur.
    return () => void ask('desktop:pause-shortcuts', { paused: false }).catch(notifyFailure);
  }, []);

  return (
    <>
      <Section title="Lembretes">
        <TimerSetting
          title="Nenhum timer em andamento"
          hint="No horário comercial, enquanto faltam horas. Nunca em feriados, folgas ou férias."
          toggle="remindsIdle"
          amount={{ name: 'idleMinutes', label: 'Minutos sem timer', unit: 'min' }}
        />
        <TimerSetting
          title="Timer ligado há muito tempo"
          hint="Para o caso de você ter esquecido de pará-lo."
          toggle="remindsLongTimer"
          amount={{ name: 'longTimerHours', label: 'Horas de timer ligado', unit: 'h' }}
        />
        <TimerSetting
          title="Meta do dia atingida"
          hint="Quando você completa as horas previstas para hoje."
          toggle="remindsTarget"
        />
        <TimerSetting
          title="Novidades nos meus tickets"
          hint="Quando um ticket é atribuído a você ou recebe uma interação."
          toggle="notifiesTickets"
        />
        <TimerSetting
          title="Tempo longe do computador"
          hint="Depois desse tempo sem uso, o Expediente pergunta se deve contá-lo."
          amount={{ name: 'awayMinutes', label: 'Minutos longe do computador', unit: 'min' }}
        />
      </Section>
      <Section title="Sem abrir a janela">
        <ShortcutSetting
          name="toggleShortcut"
          title="Parar ou retomar o timer"
          hint="Funciona em qualquer programa. Retoma a última atividade."
          isTaken={desktop.takenShortcuts.includes('toggleShortcut')}
          onRecording={onRecording}
        />
        <ShortcutSetting
          name="quickEntryShortcut"
          title="Início rápido"
          hint="Digite algumas letras de uma atividade, projeto ou ticket e tecle Enter."
          isTaken={desktop.takenShortcuts.includes('quickEntryShortcut')}
          onRecording={onRecording}
        />
        <Setting title="Abrir ao ligar o computador" hint="O Expediente fica na bandeja, sem janela.">
          <Switch
            aria-label="Abrir ao ligar o computador"
            checked={desktop.startsAtLogin}
            onChange={({ target }) => follow(ask('desktop:start-at-login', { enabled: target.checked }))}
          />
        </Setting>
      </Section>
    </>
  );
}

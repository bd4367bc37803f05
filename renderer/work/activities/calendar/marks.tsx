// What stands out on a day besides its activities.
import { formatDay } from '@shared/domain/calendar';
import { formatDuration, formatExactly } from '@shared/domain/duration';
import { lengthOf } from '@shared/domain/free-time';
import type { Interval } from '@shared/domain/time';
import { IconPlus, IconScissors } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { CalendarDay } from './days';
import { boxOf, timesOf } from './geometry';
import classes from './marks.module.css';
import type { Mend } from './mending';

interface MarkProps {
  day: CalendarDay;
  times: Interval;
}

interface MendProps extends MarkProps {
  mend: Mend | undefined;
  onMend: (mend: Mend) => void;
}

const whenOf = ({ day, times }: MarkProps): string => `${formatDay(day.day)} ${timesOf(times)}`;

function MendButton({ mend, onMend, children }: MendProps & { children: ReactNode }): ReactNode {
  return (
    mend && (
      <button
        type="button"
        title={mend.label}
        aria-label={mend.label}
        onClick={({ detail }) => detail < 2 && onMend(mend)}
      >
        {children}
      </button>
    )
  );
}

export function Gap(props: MendProps & { onCreate: () => void }): ReactNode {
  const { day, times, onCreate } = props;
  const length = formatDuration(lengthOf(times), 'minutes');
  return (
    <div
      role="group"
      aria-label={`Lacuna, ${whenOf(props)}`}
      className={classes.gap}
      style={boxOf(times, day)}
      data-quiet={day.isComplete || undefined}
    >
      <div className={classes.buttons}>
        <button
          type="button"
          className="figures"
          title={`Lançar ${timesOf(times)}`}
          aria-label={`Lançar ${length}`}
          onClick={onCreate}
        >
          <IconPlus size={11} />
          {length}
        </button>
        <MendButton {...props}>Preencher</MendButton>
      </div>
    </div>
  );
}

export function Clash(props: MendProps): ReactNode {
  const { day, times } = props;
  return (
    <div
      role="group"
      aria-label={`Sobreposição de ${formatExactly(lengthOf(times))}, ${whenOf(props)}`}
      className={classes.clash}
      style={boxOf(times, day)}
    >
      <MendButton {...props}>
        <IconScissors size={11} />
        Aparar
      </MendButton>
    </div>
  );
}

interface GhostProps extends MarkProps {
  label: string;
  isRefused: boolean;
  /** The keyboard may take it out of sight. */
  staysInView: boolean;
}

/** Where the activity being dragged would go. */
export function Ghost({ day, times, label, isRefused, staysInView }: GhostProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (staysInView) element.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [staysInView, times.start, times.end]);
  return (
    <div
      ref={element}
      className={`${classes.ghost} figures`}
      style={boxOf(times, day)}
      data-refused={isRefused || undefined}
    >
      <span>{label}</span>
    </div>
  );
}

import { usePasses } from '@renderer/stores/access';
import { companyZone } from '@renderer/stores/clock';
import { startTimer } from '@renderer/stores/timer';
import { InPlace } from '@renderer/ui/inputs/in-place';
import { useAction } from '@renderer/ui/use-action';
import { formatDuration } from '@shared/domain/duration';
import { formatWallTime, toWallTime, type Instant, type Interval } from '@shared/domain/time';
import type { FinishedEntry } from '@shared/timer/entries';
import { IconPlayerPlay } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { duplicateEntry } from '../editing/actions';
import {
  BillableCell,
  DescriptionCell,
  DurationCell,
  EndCell,
  StartCell,
  SubjectCell,
  TypeCell,
} from '../editing/cells';
import { EntryEditor } from '../editing/entry-editor';
import { EntryMenu } from '../editing/entry-menu';
import { useRights } from '../editing/rights';
import { EntryMarks } from '../marks';
import { activityScreens } from '../screens';
import type { Piece } from './days';
import classes from './history.module.css';

const wallTime = (instant: Instant): string => toWallTime(instant, companyZone());

/** One day's part of an activity that crosses midnight. Its times are not the activity's, so they open the editor. */
function PartTimes({
  piece: { entry, start, end },
  editable,
}: {
  piece: Piece;
  editable: boolean;
}): ReactNode {
  const [from, to] = [entry.start, entry.end].map((instant) => formatWallTime(wallTime(instant), 'minutes'));
  const editor = editable && ((leave: () => void) => <EntryEditor entry={entry} onClose={leave} />);
  return (
    <>
      <div className={classes.times} data-part>
        <InPlace label="Alterar os horários" editor={editor}>
          <span title={`De ${from} a ${to}`}>
            {wallTime(start).slice(11, 16)} – {wallTime(end).slice(11, 16)}
          </span>
        </InPlace>
      </div>
      <div className={classes.duration} data-part>
        {formatDuration(end - start)}
      </div>
    </>
  );
}

/** Where it cannot be changed in place, the description opens the activity's page. */
function PageLink({ entry: { id, locked, work } }: { entry: FinishedEntry }): ReactNode {
  const screen = usePasses(activityScreens.edit) && !locked ? activityScreens.edit : activityScreens.show;
  return id === null ? work.description : <Link to={screen.to({ id })}>{work.description}</Link>;
}

interface HistoryRowProps {
  piece: Piece;
  /** The times that a copy must stay clear of. */
  stored: Interval[];
}

export const HistoryRow = memo(function HistoryRow({ piece, stored }: HistoryRowProps): ReactNode {
  const { entry } = piece;
  const rights = useRights(entry);
  const replay = useAction(startTimer);
  const duplicate = useAction(duplicateEntry);
  const [described, changed] = [
    { entry, editable: rights.describe },
    { entry, editable: rights.change },
  ];
  return (
    <>
      <div className={classes.cells}>
        <div className={classes.description}>
          <EntryMarks entry={entry} />
          {rights.describe ? <DescriptionCell {...described} /> : <PageLink entry={entry} />}
        </div>
        <div>
          <SubjectCell {...changed} />
        </div>
        <div className={classes.type}>
          <TypeCell {...described} />
        </div>
        <div className={classes.billable}>
          <BillableCell {...changed} />
        </div>
        {piece.crossesMidnight ? (
          <PartTimes piece={piece} editable={rights.change} />
        ) : (
          <>
            <div className={classes.times}>
              <StartCell {...changed} />–<EndCell {...changed} />
            </div>
            <div className={classes.duration}>
              <DurationCell {...changed} />
            </div>
          </>
        )}
      </div>
      <button
        type="button"
        className={classes.replay}
        title="Retomar"
        aria-label={`Retomar ${entry.work.description}`}
        onClick={({ detail }) => detail < 2 && replay.run(entry.work)}
      >
        <IconPlayerPlay size={15} />
      </button>
      <EntryMenu entry={entry} onDuplicate={() => duplicate.run(entry, stored)} />
    </>
  );
});

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { hasOlderResults } from '../../shared/planning/players/imported.ts';
import { describeTarget, measureOf, readTarget, sharedScale } from '../../shared/planning/targets/scale.ts';
import { describeStanding } from '../../shared/planning/targets/wording.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { difficultyScale, stopsIn } from '../../shared/puzzles/targeting.ts';
import { usePackContext, useStanding } from '../analysis/OffTarget.tsx';
import { useStatus } from '../analysis/store.ts';
import { setTargets } from '../analysis/target-edits.ts';
import { useDocument, useSession, WithLevel } from '../session/context.ts';
import { IconButton } from '../ui/Button.tsx';
import { SelectField, TextField } from '../ui/fields.tsx';
import { Note, Row, Spacer } from '../ui/layout.tsx';
import { showTuneDialog, targetIcons } from './commands.tsx';
import { TunedNote } from './TunedNote.tsx';

/** The inspector's rows for the target and the players' results. An edit goes to all of `selected`. */
export function TargetFields({ level, selected }: { level: Level; selected: readonly Level[] }): ReactNode {
  const session = useSession();
  const context = usePackContext();
  if (!kindOf(level).analysis) return null;
  const levels = selected.filter((each) => kindOf(each).analysis);
  const scale = sharedScale(levels, context) ?? difficultyScale;
  const shown = level.target === undefined ? '' : translate(describeTarget(level.target, scale));
  const field = {
    label: translate(scale.targetLabel),
    hint: t('{scale}: what this level should measure. Leave it empty for no target.', { scale: scale.label }),
    mixed: levels.some(({ target }) => target !== level.target),
    value: shown,
    onChange(text: string): void {
      try {
        const target = text.trim() === '' ? undefined : readTarget(text, scale);
        setTargets(session, new Map(levels.map(({ id }) => [id, target])), msg('Change target'));
      } catch (error) {
        session.refuse(msg('The target was not changed'), error);
      }
    },
  };
  const names = scale.unit === 'name' ? stopsIn(scale.range).map((value) => translate(scale.describe(value))) : null;
  return (
    <>
      {names ? (
        <SelectField
          {...field}
          options={[{ value: '', label: t('No target') }, ...names.map((name) => ({ value: name, label: name }))]}
        />
      ) : (
        <TextField {...field} placeholder={t('No target')} />
      )}
      {selected.length === 1 && level.target !== undefined && (
        <WithLevel>{(latest) => <StandingNote level={latest} />}</WithLevel>
      )}
      {selected.length === 1 && <WithLevel>{(latest) => <TunedNote level={latest} />}</WithLevel>}
      {selected.length === 1 && level.players && <WithLevel>{(latest) => <PlayersNote level={latest} />}</WithLevel>}
    </>
  );
}

function StandingNote({ level }: { level: Level }): ReactNode {
  const session = useSession();
  const standing = useStanding(level);
  const context = usePackContext();
  const isQuick = useStatus(level).result?.effort === 'quick';
  return (
    <Row>
      <Note tone={standing?.off ? 'warning' : undefined}>
        {standing
          ? translate(describeStanding(level, standing, context, isQuick))
          : t('{scale}: not measured yet.', { scale: measureOf(level, context) })}
      </Note>
      <Spacer />
      <IconButton
        icon={targetIcons.tune}
        label={t('Tune this level')}
        onClick={() => showTuneDialog(session, { ids: [level.id] })}
      />
    </Row>
  );
}

function PlayersNote({ level }: { level: Level }): ReactNode {
  const session = useSession();
  const isOlder = useDocument(({ pack }) => hasOlderResults(level, pack));
  if (!level.players) return null;
  const { attempts, wins } = level.players;
  const values = { rate: wins / attempts, attempts };
  const label = msg('Remove players’ results');
  return (
    <Row>
      <Note>
        {isOlder
          ? t(
              'Players won {rate, number, percent} of {attempts, plural, one {# attempt} other {# attempts}} on an older version.',
              values,
            )
          : t('Players won {rate, number, percent} of {attempts, plural, one {# attempt} other {# attempts}}.', values)}
      </Note>
      <Spacer />
      <IconButton
        icon={X}
        label={translate(label)}
        onClick={() => session.editLevel(label, level.id, (edit) => edit.update({ players: undefined }))}
      />
    </Row>
  );
}

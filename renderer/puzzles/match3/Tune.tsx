import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/messages.ts';
import { aimsAtPlayers } from '../../../shared/planning/players/predict.ts';
import { scaleOf } from '../../../shared/planning/targets/scale.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { movesKnob } from '../../../shared/puzzles/match3/targeting/moves.ts';
import { usePackContext } from '../../analysis/OffTarget.tsx';
import { useSession } from '../../session/context.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { perSession } from '../../session/session.ts';
import { useStore } from '../../state/store.ts';
import { choiceFor, knobChoicesOf } from '../../targets/knob-choices.ts';
import { KnobsDialog } from '../../targets/KnobsDialog.tsx';
import { tuneAll } from '../../targets/tune-all.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Note, Row, Spacer } from '../../ui/layout.tsx';
import styles from './match3.module.css';

/** In percent. It outlasts the panel, since levels are tuned one after another. */
const lastAimOf = perSession(() => ({ wanted: 60 }));

/** Gives the selected levels one target, and tunes them to it. */
export function Tune({ level, levels }: LevelProps<Match3Settings>): ReactNode {
  const session = useSession();
  const context = usePackContext();
  const scale = scaleOf(level, context);
  const [typed, setTyped] = useState<number>();
  const [isTuning, setTuning] = useState(false);
  const wanted = typed ?? (level.target === undefined ? lastAimOf(session).wanted : scale.valueOf(level.target));
  const choices = useStore(knobChoicesOf(session), (state) => state.choices);
  const { isAllowed, range } = choiceFor(choices, level.kind, movesKnob(level));

  async function tune(): Promise<void> {
    Object.assign(lastAimOf(session), { wanted });
    setTuning(true);
    await tuneAll(session, levels, scale.difficultyOf(wanted));
    setTuning(false);
    setTyped(undefined);
  }

  return (
    <div className={styles.tune}>
      <span aria-hidden>{t('Target // the win rate to tune to')}</span>
      <NumberField
        bare
        label={
          aimsAtPlayers(level, context)
            ? t('Target players’ win rate, in percent')
            : t('Target bot win rate, in percent')
        }
        min={1}
        max={100}
        value={wanted}
        onChange={setTyped}
      />
      <span aria-hidden>%</span>
      <Button
        tooltip={t('Make this win rate the target, tune to it, and set the stars')}
        disabled={isTuning}
        onClick={() => void tune()}
      >
        {levels.length > 1 ? t('Tune {n, number}', { n: levels.length }) : t('Tune')}
      </Button>
      <Row>
        <Note>
          {isAllowed
            ? t('With {least, number} to {most, number} moves', { least: range[0], most: range[1] })
            : t('With the same move limit')}
        </Note>
        <Spacer />
        <IconButton
          icon={SlidersHorizontal}
          label={t('What tuning may change')}
          onClick={() => session.dialogs.show((close) => <KnobsDialog levels={levels} onClose={close} />)}
        />
      </Row>
    </div>
  );
}

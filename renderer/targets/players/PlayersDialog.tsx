import { ChartScatter, FileSpreadsheet } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { msg, t, translate } from '../../../shared/messages.ts';
import { fitsIn } from '../../../shared/planning/players/predict.ts';
import { isOutsideFit, withTargetsForPlayers } from '../../../shared/planning/players/refit.ts';
import { harderThanExpected } from '../../../shared/planning/players/surprises.ts';
import { describeFit, inPoints } from '../../../shared/planning/players/wording.ts';
import type { PlayerFit } from '../../../shared/puzzles/player-fit.ts';
import { identityOf } from '../../../shared/puzzles/registry.ts';
import { sumOf } from '../../../shared/sum.ts';
import { usePackContext } from '../../analysis/OffTarget.tsx';
import { Stat, Stats } from '../../analysis/report-parts.tsx';
import { useDocument, useSession } from '../../session/context.ts';
import { useStore } from '../../state/store.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { SelectField, SwitchField } from '../../ui/fields.tsx';
import { Empty, Note, Progress, Row, Spacer } from '../../ui/layout.tsx';
import styles from '../targets.module.css';
import { fitPack, fittingOf } from './fit-pack.ts';
import { FitChart } from './FitChart.tsx';
import { HarderLevels } from './HarderLevels.tsx';
import ownStyles from './players.module.css';

export function PlayersDialog({ onImport, onClose }: { onImport: () => void; onClose: () => void }): ReactNode {
  const session = useSession();
  const levels = useDocument(({ pack }) => pack.levels);
  const context = usePackContext();
  const running = useStore(fittingOf(session), (state) => state.running);
  const fits = fitsIn(context);
  const [game, setGame] = useState(session.level && identityOf(session.level, context).name);
  const fit = fits.get(game ?? '') ?? [...fits.values()].at(0);
  const waiting = levels.filter((level) => isOutsideFit(level, context)).length;
  const labelOf = (name: string): string =>
    translate(
      levels.map((level) => identityOf(level, context)).find((identity) => identity.name === name)?.label ?? name,
    );

  const footer = (
    <>
      <Button icon={FileSpreadsheet} disabled={running !== null} onClick={onImport}>
        {t('Import a CSV file…')}
      </Button>
      <Button
        variant={waiting > 0 ? 'primary' : 'plain'}
        disabled={running !== null || (!fit && waiting === 0)}
        onClick={() => void fitPack(session)}
      >
        {fit ? t('Fit again') : t('Fit to players')}
      </Button>
      <Spacer />
      <Button onClick={onClose}>{t('Done')}</Button>
    </>
  );
  return (
    <Dialog title={t('Players’ results')} size="medium" onClose={onClose} footer={footer}>
      {fit && (
        <SelectField
          bare
          label={t('Game')}
          value={fit.game}
          options={[...fits.keys()].map((name) => ({ value: name, label: labelOf(name) }))}
          onChange={setGame}
        />
      )}
      {fit ? (
        <Fit fit={fit} onClose={onClose} />
      ) : (
        <div className={styles.fit}>
          <Empty
            icon={ChartScatter}
            title={running ? t('Analysing the levels that have results…') : t('Nothing is fitted yet')}
          >
            {t(
              'Import attempts and wins for ten levels or more. Tilewright then finds how the bots relate to your players, and predicts their win rates on new levels.',
            )}
          </Empty>
        </div>
      )}
      {running ? (
        <Row>
          <Progress label={t('Fit to players')} share={running.share} />
          <Button onClick={running.cancel}>{t('Cancel')}</Button>
        </Row>
      ) : (
        waiting > 0 && (
          <Note tone="warning">
            {t('{n, plural, one {# level has} other {# levels have}} results that are not in the fit.', { n: waiting })}
          </Note>
        )
      )}
    </Dialog>
  );
}

function Fit({ fit, onClose }: { fit: PlayerFit; onClose: () => void }): ReactNode {
  const session = useSession();
  const { game, model, errors, observations, setsTargets } = fit;
  const points = (share?: number): string =>
    share === undefined ? '–' : t('{points, number} points', { points: inPoints(share) });
  const switchTargets = (isOn: boolean): void => {
    session.transact(msg('Change what targets mean'), (edit) =>
      edit.update({ definitions: withTargetsForPlayers(edit.pack, game, isOn) }),
    );
  };
  const harder = useMemo(() => harderThanExpected(observations), [observations]);
  return (
    <>
      <div>
        <p role="status" className={ownStyles.verdict}>
          {translate(describeFit(fit))}
        </p>
        <Note>
          {t(
            'Results for {levels, plural, one {# level} other {# levels}}, from {attempts, plural, one {# attempt} other {# attempts}}.',
            {
              levels: observations.length,
              attempts: sumOf(observations, ({ attempts }) => attempts),
            },
          )}
        </Note>
      </div>
      <div className={styles.fit}>
        <div>
          <Stats>
            <Stat label={t('Error using the bots')} value={points(errors?.fit)} tone={model ? 'good' : undefined} />
            <Stat label={t('Error guessing the average')} value={points(errors?.mean)} />
          </Stats>
          <Note>
            {t(
              'As a test, each level’s win rate was hidden and guessed from the other levels, in these two ways. The errors say how far off the guesses were.',
            )}
          </Note>
          {errors && <HarderLevels harder={harder} onClose={onClose} />}
          <Spacer />
          <SwitchField
            label={t('Targets mean players’ win rates')}
            disabled={!model && !setsTargets}
            value={setsTargets}
            onChange={switchTargets}
          />
          <Note tone={setsTargets && !model ? 'warning' : undefined}>
            {setsTargets && !model
              ? t('Until the fit predicts again, targets mean what analysis measures.')
              : t('Off-target marks, tuning and generating then go by the predicted rate.')}
          </Note>
        </div>
        <FitChart observations={observations} harder={harder} />
      </div>
    </>
  );
}

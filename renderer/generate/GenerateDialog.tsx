import { useRef, useState, type ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { MAX_SERIES } from '../../shared/planning/generate/series.ts';
import { scaleOf } from '../../shared/planning/targets/scale.ts';
import { useSession } from '../session/context.ts';
import { useStore } from '../state/store.ts';
import { CurvePreview } from '../targets/CurvePreview.tsx';
import { FitRangeNote } from '../targets/FitRangeNote.tsx';
import { ScaleField } from '../targets/ScaleField.tsx';
import { NumberField, SelectField, TextField } from '../ui/fields.tsx';
import { Fold } from '../ui/Fold.tsx';
import { addKeptLevels } from './add-levels.ts';
import { Gallery, keptIn } from './gallery.ts';
import { GalleryDialog } from './GalleryDialog.tsx';
import styles from './generate.module.css';
import { IntroductionsNote } from './IntroductionsNote.tsx';
import { savedRecipeFor, type Origin, type Plan, type Planner } from './plan.ts';
import { RecipeForm } from './RecipeForm.tsx';
import { scaleCaption } from './scale-caption.ts';

const USUAL_TOOTH = 5;
const MOST_SEED = 2 ** 32 - 1;

export function GenerateDialog({ planner, onClose }: { planner: Planner; onClose: () => void }): ReactNode {
  const session = useSession();
  const [gallery] = useState(() => new Gallery(session));
  const plan = useStore(planner, (whole) => whole);
  /** The form may have changed since the gallery was filled. */
  const generated = useRef<Plan>(null);

  const generate = (): void => {
    const { seed } = planner.state;
    if (generated.current === planner.state) planner.set({ seed: (seed + 1) % MOST_SEED });
    generated.current = planner.state;
    const request = planner.request();
    void gallery.start(request.targets.length, () => request);
  };
  const add = (): boolean => {
    const { group } = planner.state;
    const saved = savedRecipeFor({ ...(generated.current ?? plan), group }, keptIn(gallery.state.slots));
    return addKeptLevels(session, gallery.state, { group }, saved);
  };
  const originLabels: Record<Origin, string> = {
    usual: t('The usual recipe'),
    saved: t('Last time’s recipe'),
    selected: t('The selected levels'),
    pack: t('The pack’s levels'),
  };
  return (
    <GalleryDialog
      title={t('Generate levels')}
      invitation={t(
        'Say how many you want and how hard they should be, then press Generate. Every level comes with a game that wins it.',
      )}
      refusal={planner.refusal}
      isReady={!plan.isReading}
      {...{ gallery, onClose }}
      onGenerate={generate}
      onAdd={add}
    >
      <SelectField
        label={t('Game // to generate levels of')}
        value={planner.games.indexOf(plan.game)}
        options={planner.games.map(({ label }, value) => ({ value, label: translate(label) }))}
        onChange={(index) => planner.chooseGame(planner.games[index])}
      />
      <CurveFields planner={planner} plan={plan} />
      <TextField
        label={t('Group')}
        placeholder={t('Episode 1')}
        value={plan.group}
        onChange={(group) => planner.set({ group })}
      />
      {planner.origins.length > 1 && (
        <SelectField
          label={t('Start from // a recipe')}
          value={plan.origin}
          options={planner.origins.map((value) => ({ value, label: originLabels[value] }))}
          onChange={(origin) => void planner.chooseOrigin(origin)}
        />
      )}
      <Fold title={t('Recipe')}>
        <RecipeForm
          fields={plan.fields}
          recipe={plan.recipe}
          count={planner.targets.length}
          onChange={(name, value) => planner.set({ recipe: { ...planner.state.recipe, [name]: value } })}
        />
        <NumberField
          label={t('Seed')}
          hint={t('The same seed gives the same levels')}
          min={0}
          max={MOST_SEED}
          value={plan.seed}
          onChange={(seed) => planner.set({ seed })}
        />
      </Fold>
      <IntroductionsNote fields={plan.fields} recipe={plan.recipe} count={planner.targets.length} />
    </GalleryDialog>
  );
}

function CurveFields({ planner, plan }: { planner: Planner; plan: Plan }): ReactNode {
  const scale = scaleOf(plan.game.blank, useSession().context);
  const { copiesTargets, tooth } = plan;
  const { targets } = planner;
  const { length: copied } = planner.selectedTargets;
  const shapes = [
    { value: 'ramp', label: t('Ramp') },
    { value: 'teeth', label: t('Saw-tooth') },
    ...(copied > 0 ? [{ value: 'copied', label: t('Selected targets') }] : []),
  ];
  return (
    <>
      <NumberField
        label={t('Levels // how many')}
        min={1}
        max={MAX_SERIES}
        disabled={copiesTargets}
        value={copiesTargets ? copied : plan.count}
        onChange={(count) => planner.set({ count })}
      />
      <SelectField
        label={t('Curve')}
        value={copiesTargets ? 'copied' : tooth ? 'teeth' : 'ramp'}
        options={shapes}
        onChange={(shape) =>
          planner.set({ copiesTargets: shape === 'copied', tooth: shape === 'teeth' ? USUAL_TOOTH : undefined })
        }
      />
      {tooth !== undefined && (
        <NumberField
          label={t('Peak every')}
          hint={t('How many levels lead up to each peak')}
          min={2}
          max={MAX_SERIES}
          value={tooth}
          onChange={(length) => planner.set({ tooth: length })}
        />
      )}
      {!copiesTargets && (
        <fieldset className={styles.targets}>
          <legend>{scaleCaption(scale)}</legend>
          <ScaleField
            label={t('First level')}
            scale={scale}
            difficulty={plan.from}
            onChange={(from) => planner.set({ from })}
          />
          <ScaleField
            label={t('Last level')}
            scale={scale}
            difficulty={plan.to}
            onChange={(to) => planner.set({ to })}
          />
          {targets.length > 1 && <CurvePreview targets={targets} scale={scale} isSmall />}
        </fieldset>
      )}
      <FitRangeNote level={plan.game.blank} targets={targets} />
    </>
  );
}

import { useEffect, useMemo, useState } from 'react';
import { describeError } from '../../shared/errors.ts';
import type { Localizable } from '../../shared/messages.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { whyUnplayable } from '../../shared/puzzles/playable.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { Rules } from '../../shared/puzzles/rules.ts';
import type { Advisor } from './game-controller.ts';
import { Pending, remoteRules } from './remote-rules.ts';

/** With neither, a script is still working out the opening. */
export interface Readiness {
  rules?: Rules;
  obstacle?: Localizable;
}

/** The rules to play a level by, once they can start a game with this seed. */
export function useRules(level: Level, context: PackContext, seed: number, advisor: Advisor): Readiness {
  const wanted = useMemo((): Readiness => {
    const obstacle = whyUnplayable(level, context);
    const { rules } = kindOf(level);
    if (obstacle !== null) return { obstacle };
    return { rules: rules?.runsScript ? remoteRules(rules, { level, context }, (step) => advisor.step(step)) : rules };
  }, [level, context, advisor]);

  const [opened, setOpened] = useState<{ wanted: Readiness; seed: number; readiness: Readiness }>();
  useEffect(() => {
    const { rules } = wanted;
    if (!rules?.runsScript) return;
    let isCurrent = true;
    const open = async (): Promise<void> => {
      try {
        rules.start(level, seed, context);
      } catch (error) {
        if (!(error instanceof Pending)) throw error;
        await error.arrival;
      }
    };
    void open()
      .then(
        () => wanted,
        (error: unknown) => ({ obstacle: describeError(error) }),
      )
      .then((readiness) => isCurrent && setOpened({ wanted, seed, readiness }));
    return () => void (isCurrent = false);
  }, [wanted, level, context, seed]);

  if (!wanted.rules?.runsScript) return wanted;
  return opened?.wanted === wanted && opened.seed === seed ? opened.readiness : {};
}

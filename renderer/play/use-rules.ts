import { useEffect, useMemo, useState } from 'react';
import { describeError } from '../../shared/errors.ts';
import type { Localizable } from '../../shared/messages.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { whyUnplayable } from '../../shared/puzzles/playable.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { Rules } from '../../shared/puzzles/rules.ts';
import type { Advisor } from './game-controller.ts';
import { Pending, remoteRules, startsRemotely } from './remote-rules.ts';

/** With neither, another thread is still working out the opening. */
export interface Readiness {
  rules?: Rules;
  obstacle?: Localizable;
}

/** The rules to play a level by, once they can start a game with this seed. */
export function useRules(level: Level, context: PackContext, seed: number, advisor: Advisor): Readiness {
  const wanted = useMemo((): Readiness & { waits?: boolean } => {
    const { rules } = kindOf(level);
    // The other thread checks a slow level as it starts it.
    const obstacle = rules?.startsSlowly?.(level, context) ? null : whyUnplayable(level, context);
    if (obstacle !== null) return { obstacle };
    if (!rules?.runsScript && !rules?.startsSlowly && !rules?.playsSlowly) return { rules };
    const subject = { level, context };
    const remote = remoteRules(rules, subject, (step, signal) => advisor.step(step, signal));
    return { rules: remote, waits: startsRemotely(rules, subject) };
  }, [level, context, advisor]);

  const [opened, setOpened] = useState<{ wanted: Readiness; seed: number; readiness: Readiness }>();
  useEffect(() => {
    const { rules, waits } = wanted;
    if (!rules || !waits) return;
    let pending: Pending | undefined;
    let isCurrent = true;
    const open = async (): Promise<void> => {
      try {
        rules.start(level, seed, context);
      } catch (error) {
        if (!(error instanceof Pending)) throw error;
        pending = error;
        await error.arrival;
      }
    };
    void open()
      .then(
        () => wanted,
        (error: unknown) => ({ obstacle: describeError(error) }),
      )
      .then((readiness) => isCurrent && setOpened({ wanted, seed, readiness }));
    return () => {
      isCurrent = false;
      pending?.cancel();
    };
  }, [wanted, level, context, seed]);

  if (!wanted.waits) return wanted;
  return opened?.wanted === wanted && opened.seed === seed ? opened.readiness : {};
}

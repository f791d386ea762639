import { useEffect, useEffectEvent, useState } from 'react';
import { clamp } from '../../shared/clamp.ts';

/**
 * A clock for one animation: milliseconds since `subject` appeared, up to `duration`, updated on every frame. Draw as a
 * pure function of it. A new or null subject cancels the old run, whose `onEnd` is then never called, so nothing that
 * interrupts an animation can leave a picture behind.
 */
export function useTimeline(subject: object | null, duration: number, onEnd?: () => void): number {
  const [clock, setClock] = useState({ subject, time: 0 });
  const advance = useEffectEvent((time: number): boolean => {
    setClock({ subject, time });
    if (time >= duration) onEnd?.();
    return time < duration;
  });

  useEffect(() => {
    if (!subject) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function draw() {
      if (advance(performance.now() - start)) frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [subject]);

  return subject && clock.subject === subject ? Math.min(clock.time, duration) : 0;
}

/** How far `time` is through a part of a timeline, from 0 to 1. */
export function progress(time: number, start: number, duration: number): number {
  return duration > 0 ? clamp((time - start) / duration, 0, 1) : Number(time >= start);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export const ease = {
  in: (share: number): number => share * share,
  out: (share: number): number => 1 - (1 - share) ** 3,
  inOut: (share: number): number => share * share * (3 - 2 * share),
  /** Overshoots a little, then settles. */
  back: (share: number): number => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2,
  /** From 0 up to 1 and back to 0. */
  pulse: (share: number): number => Math.sin(share * Math.PI),
};

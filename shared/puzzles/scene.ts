import type { Look, Scene } from '../draw/scene.ts';
import type { PackArt } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import { artFor, sceneFor } from '../pack/own-pictures.ts';
import { kindOf } from './registry.ts';

/** How a level looks, with its own pictures if it has any. Draw the result with the pack's art. */
export function sceneOf(level: Level, art: PackArt, look: Look): Scene {
  return sceneFor(level, kindOf(level).scene(level, artFor(level, art), look));
}

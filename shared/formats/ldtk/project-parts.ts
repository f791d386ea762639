import type { Localizable } from '../../messages.ts';
import type { ProjectArt } from './art.ts';
import type { ProjectDefinitions } from './definitions.ts';

/** What all the levels of a project share. */
export interface ProjectParts {
  art: ProjectArt;
  definitions: ProjectDefinitions;
  notes: Localizable[];
}

import { z } from 'zod';
import type { DefinitionType } from '../pack/kind.ts';
import type { Definition } from '../pack/model.ts';
import { scriptSchema } from './script.ts';

const formatSchema = z.strictObject({
  /** In lower case, without the dot. */
  extension: z.string(),
  reads: z.boolean(),
  writes: z.boolean(),
  script: scriptSchema,
});

/** A format script that a pack carries, with what it declared when it last loaded. */
export type FormatDefinition = Definition<z.infer<typeof formatSchema>>;

export const formatScriptType: DefinitionType<FormatDefinition['data']> = {
  type: 'format-script',
  schema: formatSchema,
};

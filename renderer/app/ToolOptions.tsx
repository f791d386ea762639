import type { ReactNode } from 'react';
import { isMap } from '../../shared/map/format.ts';
import { t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { useSession } from '../session/context.ts';
import { CommandIcon } from '../session/controls.tsx';
import { symmetryIds } from '../tools/commands.ts';
import { toolsOf, useTools } from '../tools/store.ts';
import { SegmentedField } from '../ui/fields.tsx';
import styles from './Workspace.module.css';

/** The options of the current tool. */
export function ToolOptions({ level }: { level: Level }): ReactNode {
  const tool = useTools((tools) => tools.tool);
  const selects = tool === 'select' || tool === 'wand';
  return (
    <div className={styles.options} role="group" aria-label={t('Tool options')}>
      {selects && isMap(level) ? <SelectionOptions /> : <BrushOptions />}
      {tool === 'fill' || tool === 'wand' ? (
        <CommandIcon id="tool.everywhere" />
      ) : (
        !(selects && isMap(level)) && (
          <>
            <CommandIcon id="tool.hollow" />
            <CommandIcon id="tool.halfCell" />
          </>
        )
      )}
    </div>
  );
}

function BrushOptions(): ReactNode {
  const size = useTools((tools) => tools.size);
  return (
    <>
      <span className={styles.caption}>{t('Brush')}</span>
      <CommandIcon id="tool.smaller" />
      <output aria-label={t('Brush size')} title={t('Brush size')}>
        {size}×{size}
      </output>
      <CommandIcon id="tool.larger" />
      <hr />
      {symmetryIds.slice(1).map((id) => (
        <CommandIcon key={id} id={`symmetry.${id}`} />
      ))}
      <hr />
    </>
  );
}

function SelectionOptions(): ReactNode {
  const session = useSession();
  const allLayers = useTools((tools) => tools.allLayers);
  return (
    <>
      <div className={styles.scope}>
        <SegmentedField
          bare
          label={t('Selection acts on')}
          hint={t('What moving, copying and deleting act on (Shift+R)')}
          value={allLayers ? 'all' : 'current'}
          options={[
            { value: 'current', label: t('This layer') },
            { value: 'all', label: t('All layers') },
          ]}
          onChange={(scope) => toolsOf(session).set({ allLayers: scope === 'all' })}
        />
      </div>
      <hr />
      <CommandIcon id="edit.stampFromSelection" />
    </>
  );
}

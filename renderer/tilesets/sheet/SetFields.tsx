import { Copy, LocateFixed, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { layouts, type Layout } from '../../../shared/autotile/layouts/layouts.ts';
import { extentOf } from '../../../shared/autotile/layouts/marking.ts';
import { isEmpty } from '../../../shared/grid/rect.ts';
import { t, translate } from '../../../shared/messages.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { NameField } from '../../ui/NameField.tsx';
import type { SetEditing } from './set-editing.ts';

interface SetFieldsProps extends SetEditing {
  /** Replaces the set with one of another type. */
  onRestart: (layout: Layout) => void;
  onRemove: () => void;
}

export function SetFields({
  set,
  painted,
  layout,
  target,
  putSet,
  focus,
  onRestart,
  onRemove,
}: SetFieldsProps): ReactNode {
  const offered = layouts.filter(({ type }) => !painted || type === set.type);
  const choose = (chosen: Layout): void =>
    chosen.type === set.type ? focus({ mode: 'slots', layout: chosen, target: 'layout' }) : onRestart(chosen);
  const actions = (
    <>
      <IconButton
        icon={Copy}
        label={t('Copy to other tiles')}
        detail={t('Make another set from tiles that lie in the same way, elsewhere on the image')}
        pressed={target === 'copy'}
        disabled={isEmpty(extentOf(set))}
        onClick={() => focus({ mode: 'slots', target: target === 'copy' ? undefined : 'copy' })}
      />
      <IconButton icon={Trash2} label={t('Remove this set')} onClick={onRemove} />
    </>
  );
  return (
    <Section title={t('Set')} actions={actions}>
      <NameField label={t('Set name')} value={set.name} onChange={(name) => putSet({ ...set, name })} />
      <SelectField
        label={t('Layout')}
        bare
        value={offered.indexOf(layout)}
        options={offered.map(({ label }, value) => ({ value, label: translate(label) }))}
        onChange={(index) => choose(offered[index])}
      />
      <Button
        icon={LocateFixed}
        tooltip={t('Fill the slots from a block of tiles in this layout')}
        aria-pressed={target === 'layout'}
        onClick={() => focus({ mode: 'slots', target: target === 'layout' ? undefined : 'layout' })}
      >
        {t('Place layout')}
      </Button>
    </Section>
  );
}

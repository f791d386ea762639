import { useEffect, useRef, type ReactNode } from 'react';
import type { TextStyle } from '../../../../shared/map/objects.ts';
import { t } from '../../../../shared/messages.ts';
import { useSession } from '../../../session/context.ts';
import { objectsOf, useObjects } from '../../../tools/objects/store.ts';
import { ColorField, NumberField, SegmentedField, SwitchField, TextField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import type { Selection } from './selection.ts';

/** The words and the style of text objects. */
export function TextSection({ field }: Selection): ReactNode {
  const session = useSession();
  const holder = useRef<HTMLDivElement>(null);
  const isNew = useObjects(({ isTextNew }) => isTextNew);
  useEffect(() => {
    if (!isNew) return;
    const box = holder.current?.querySelector('textarea');
    box?.focus();
    box?.select();
    objectsOf(session).set({ isTextNew: false });
  }, [session, isNew]);
  const styled = <Key extends keyof TextStyle>(key: Key, usual: NonNullable<TextStyle[Key]>) =>
    field(
      (object) => (object.shape === 'text' ? (object.style[key] ?? usual) : usual),
      (object, value) => (object.shape === 'text' ? { ...object, style: { ...object.style, [key]: value } } : object),
    );
  const words = field(
    (object) => (object.shape === 'text' ? object.text : ''),
    (object, text) => (object.shape === 'text' ? { ...object, text } : object),
  );
  const color = styled('color', '#000000');
  const sides: { value: NonNullable<TextStyle['across']>; label: string }[] = [
    { value: 'left', label: t('Left') },
    { value: 'center', label: t('Centre') },
    { value: 'right', label: t('Right') },
  ];
  return (
    <Section title={t('Words')}>
      <div ref={holder}>
        <TextField bare live multiline label={t('Words')} {...words} />
      </div>
      <TextField label={t('Font')} {...styled('font', 'sans-serif')} />
      <NumberField label={t('Font size')} min={1} max={1000} {...styled('size', 16)} />
      <ColorField label={t('Text colour')} {...color} value={color.value.slice(0, 7)} />
      <SegmentedField label={t('Align')} options={sides} {...styled('across', 'left')} />
      <SwitchField label={t('Bold')} {...styled('bold', false)} />
      <SwitchField label={t('Italic')} {...styled('italic', false)} />
      <SwitchField label={t('Wrap lines')} {...styled('wrap', false)} />
    </Section>
  );
}

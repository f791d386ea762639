import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, t, type Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { parseTags, retag, sortTags } from '../../shared/pack/tags.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { generateFromSeeds } from '../levels/actions.ts';
import { useSession } from '../session/context.ts';
import { Button } from '../ui/Button.tsx';
import { NumberField, TextField } from '../ui/fields.tsx';
import { Note, Section } from '../ui/layout.tsx';
import { PropertiesEditor } from '../ui/PropertiesEditor.tsx';

/** What every level has, whatever its kind. An edit goes to all of `selected`. */
export function Details({ level, selected }: { level: Level; selected: readonly Level[] }): ReactNode {
  const session = useSession();
  const { generator } = kindOf(level).editing;
  const tags = sortTags(selected);
  const isMixed = (key: 'seed' | 'notes' | 'privateNotes'): boolean =>
    selected.some((other) => other[key] !== level[key]);
  const update = (label: Localizable, fields: (own: Level) => Partial<Level>): void => {
    session.editLevels(
      label,
      selected.map(({ id }) => id),
      (edit) => edit.update(fields(edit.level)),
    );
  };
  const setId = (typed: string): void => {
    const id = typed.trim();
    if (id) session.editLevel(msg('Change id'), level.id, (edit) => edit.update({ id }));
  };

  return (
    <>
      <Section title={t('Details')}>
        {selected.length === 1 && (
          <TextField label={t('Id')} hint={t('Names the level’s exported files')} value={level.id} onChange={setId} />
        )}
        <NumberField
          label={t('Seed')}
          hint={t('Chooses tile variants and the first game')}
          min={0}
          max={2 ** 32 - 1}
          value={level.seed}
          mixed={isMixed('seed')}
          onChange={(seed) => update(msg('Change seed'), () => ({ seed }))}
        />
        {generator && (
          <Button
            icon={Dices}
            tooltip={t('Replaces what is painted with the map that this seed gives')}
            onClick={() => generateFromSeeds(session)}
          >
            {t('{generator} from seed', { generator: generator.label })}
          </Button>
        )}
        <TextField
          live
          label={t('Tags')}
          placeholder={t('easy, world 1')}
          value={tags.common.join(', ')}
          mixed={tags.common.length === 0 && tags.partial.length > 0}
          onChange={(text) =>
            update(msg('Change tags'), (own) => ({ tags: retag(own.tags, tags.common, parseTags(text)) }))
          }
        />
        {tags.partial.length > 0 && <Note>{t('On some of the levels, and kept: {tags}', { tags: tags.partial })}</Note>}
        <TextField
          live
          multiline
          label={t('Notes for testers')}
          hint={t('The playable pack shows them beside the board, and other exports hold them too')}
          value={level.notes}
          mixed={isMixed('notes')}
          onChange={(notes) => update(msg('Change notes'), () => ({ notes }))}
        />
        <TextField
          live
          multiline
          label={t('Private notes')}
          hint={t('For your team. No export holds them')}
          placeholder={t('Never exported')}
          value={level.privateNotes ?? ''}
          mixed={isMixed('privateNotes')}
          onChange={(text) => update(msg('Change private notes'), () => ({ privateNotes: text || undefined }))}
        />
      </Section>
      <Section title={t('Custom properties')}>
        <PropertiesEditor
          properties={level.properties}
          others={selected.filter(({ id }) => id !== level.id).map(({ properties }) => properties)}
          onChange={(change) => update(msg('Change properties'), (own) => ({ properties: change(own.properties) }))}
        />
      </Section>
    </>
  );
}

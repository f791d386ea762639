import { ArrowUpFromLine, Pencil } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { originalOf, variantsOf } from '../../shared/pack/variants.ts';
import { runsOf } from '../analysis/runs.ts';
import { useDocument, useSession } from '../session/context.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SelectField } from '../ui/fields.tsx';
import { LevelPair } from './LevelPair.tsx';

interface VariantsDialogProps {
  firstUid: string;
  onPromote: (variant: Level) => void;
  onClose: () => void;
}

/** A level beside one of its variants. Both are analysed as soon as they are shown. */
export function VariantsDialog({ firstUid, onPromote, onClose }: VariantsDialogProps): ReactNode {
  const session = useSession();
  const levels = useDocument(({ pack }) => pack.levels);
  const [uid, setUid] = useState(firstUid);
  const variant = levels.find((level) => level.uid === uid);
  const original = variant && originalOf(levels, variant);
  useEffect(() => {
    if (!variant || !original) return onClose();
    for (const level of [original, variant]) void runsOf(session).analyse(level, 'full', { urgent: true });
  }, [session, original, variant, onClose]);
  if (!variant || !original) return null;

  const options = variantsOf(levels, original).map((each) => ({ value: each.uid, label: each.name || each.id }));
  const edit = (): void => {
    onClose();
    session.selectLevel(variant.id);
    session.showView('edit');
  };
  const promote = (): void => {
    onClose();
    onPromote(variant);
  };
  const footer = (
    <>
      <Button icon={Pencil} onClick={edit}>
        {t('Edit the variant')}
      </Button>
      <Button
        icon={ArrowUpFromLine}
        tooltip={t('The variant becomes the level, and the level is kept as a variant')}
        onClick={promote}
      >
        {t('Promote the variant')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Compare variants')} size="medium" footer={footer} done onClose={onClose}>
      {options.length > 1 && <SelectField label={t('Variant')} value={uid} options={options} onChange={setUid} />}
      <LevelPair levels={[original, variant]} />
    </Dialog>
  );
}

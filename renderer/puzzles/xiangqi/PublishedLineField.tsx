import type { ReactNode } from 'react';
import { msg, t } from '../../../shared/messages.ts';
import { formatPublishedLine, readPublishedLine } from '../../../shared/puzzles/xiangqi/formats/typed-line.ts';
import type { XiangqiSettings } from '../../../shared/puzzles/xiangqi/level.ts';
import { useSession } from '../../session/context.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { TextField } from '../../ui/fields.tsx';

export function PublishedLineField({ level, edit }: LevelProps<XiangqiSettings>): ReactNode {
  const session = useSession();
  const enter = (text: string): void => {
    try {
      const settings = readPublishedLine(level, text);
      edit(msg('Change published line'), (levelEdit) => levelEdit.update({ settings }));
    } catch (error) {
      session.notifyError(msg('Those moves do not fit the position'), error);
    }
  };
  return (
    <TextField
      label={t('Published line')}
      hint={t("A book's solution, in WXF, Chinese or ICCS. Analysis checks it.")}
      placeholder={t('None')}
      value={formatPublishedLine(level)}
      onChange={enter}
    />
  );
}

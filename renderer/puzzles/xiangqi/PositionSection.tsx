import { ClipboardPaste, Copy, Eraser, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, t, type Message } from '../../../shared/messages.ts';
import { formatFen, GENERALS_FEN, OPENING_FEN, parseFen } from '../../../shared/puzzles/xiangqi/fen.ts';
import { setupOf, writeSetup, type XiangqiSettings } from '../../../shared/puzzles/xiangqi/level.ts';
import { useSession } from '../../session/context.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { SegmentedField, TextField, type Option } from '../../ui/fields.tsx';
import { Row, Section } from '../../ui/layout.tsx';
import { settingFields } from '../setting-fields.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { PublishedLineField } from './PublishedLineField.tsx';

const sides = (): Option<XiangqiSettings['sideToMove']>[] => [
  { value: 'red', label: t('Red // the side') },
  { value: 'black', label: t('Black') },
];

export function PositionSection(props: LevelProps<XiangqiSettings>): ReactNode {
  const { level, levels, editEach } = props;
  const session = useSession();
  const fen = formatFen(setupOf(level));
  const load = (label: Message, text: string): void => {
    try {
      const setup = parseFen(text);
      editEach(label, (edit) => writeSetup(edit, setup));
    } catch (error) {
      session.notifyError(msg('That is not a xiangqi FEN'), error);
    }
  };
  const copy = (): void => {
    navigator.clipboard.writeText(fen).then(
      () => session.notify(msg('Copied the position as FEN')),
      (error: unknown) => session.notifyError(msg('Could not copy'), error),
    );
  };
  const paste = (): void => {
    void session.work.run({ label: msg('Paste FEN'), failure: msg('Could not paste') }, async (task) => {
      const text = await navigator.clipboard.readText();
      await task.withPack(() => load(msg('Paste FEN'), text));
    });
  };

  return (
    <Section
      title={t('Position')}
      actions={
        <Row>
          <IconButton icon={Copy} label={t('Copy FEN')} onClick={copy} />
          <IconButton icon={ClipboardPaste} label={t('Paste FEN')} onClick={paste} />
        </Row>
      }
    >
      <TextField
        label={t('FEN')}
        value={fen}
        mixed={levels.some((other) => formatFen(setupOf(other)) !== fen)}
        onChange={(text) => load(msg('Enter FEN'), text)}
      />
      <SegmentedField {...settingFields(props)('sideToMove', t('To move'))} options={sides()} />
      {levels.length === 1 && <PublishedLineField {...props} />}
      <Row>
        <Button
          icon={RotateCcw}
          tooltip={t('Set up the opening position')}
          onClick={() => load(msg('Set up opening'), OPENING_FEN)}
        >
          {t('Opening')}
        </Button>
        <Button
          icon={Eraser}
          tooltip={t('Leave only the two generals')}
          onClick={() => load(msg('Clear board'), GENERALS_FEN)}
        >
          {t('Clear board')}
        </Button>
      </Row>
    </Section>
  );
}

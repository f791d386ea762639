import { ClipboardPaste, Copy, Eraser, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg } from '../../../shared/messages.ts';
import { formatFen, GENERALS_FEN, OPENING_FEN, parseFen } from '../../../shared/puzzles/xiangqi/fen.ts';
import { setupOf, writeSetup, type XiangqiSettings } from '../../../shared/puzzles/xiangqi/level.ts';
import { useSession } from '../../session/context.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { SegmentedField, TextField } from '../../ui/fields.tsx';
import { Row, Section } from '../../ui/layout.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';

const SIDES = [
  { value: 'red', label: 'Red' },
  { value: 'black', label: 'Black' },
] as const;

export function PositionSection({ level, change, edit }: LevelProps<XiangqiSettings>): ReactNode {
  const session = useSession();
  const fen = formatFen(setupOf(level));
  const load = (label: string, text: string): void => {
    try {
      const setup = parseFen(text);
      edit(label, (levelEdit) => writeSetup(levelEdit, setup));
    } catch (error) {
      session.notifyError('That is not a xiangqi FEN', error);
    }
  };
  const copy = (): void => {
    navigator.clipboard.writeText(fen).then(
      () => session.notify('Copied the position as FEN'),
      (error: unknown) => session.notifyError('Could not copy', error),
    );
  };
  const paste = (): void => {
    void session.work.run({ label: msg('Paste FEN'), failure: msg('Could not paste') }, async (task) => {
      const text = await navigator.clipboard.readText();
      await task.withPack(() => load('Paste FEN', text));
    });
  };

  return (
    <Section
      title="Position"
      actions={
        <Row>
          <IconButton icon={Copy} label="Copy FEN" onClick={copy} />
          <IconButton icon={ClipboardPaste} label="Paste FEN" onClick={paste} />
        </Row>
      }
    >
      <TextField label="FEN" value={fen} onChange={(text) => load('Enter FEN', text)} />
      <SegmentedField
        label="To move"
        value={level.settings.sideToMove}
        options={SIDES}
        onChange={(sideToMove) => change('Change side to move', { sideToMove })}
      />
      <Row>
        <Button
          icon={RotateCcw}
          tooltip="Set up the opening position"
          onClick={() => load('Set up opening', OPENING_FEN)}
        >
          Opening
        </Button>
        <Button icon={Eraser} tooltip="Leave only the two generals" onClick={() => load('Clear board', GENERALS_FEN)}>
          Clear board
        </Button>
      </Row>
    </Section>
  );
}

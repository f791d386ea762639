import { useState, type ReactNode } from 'react';
import { translate } from '../../shared/messages.ts';
import type { Imported } from '../../shared/puzzles/file-format.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { count } from '../../shared/words.ts';
import { useSession } from '../session/context.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Lines } from './Lines.tsx';
import type { Reading } from './pasted-text.ts';

interface Question<Answer> {
  onChoose: (answer: Answer) => void;
  onClose: () => void;
}

export function KindQuestion({ subject, onChoose, onClose }: Question<string> & { subject: string }): ReactNode {
  const session = useSession();
  const gridKinds = kinds.filter(({ text }) => text);
  const [kind, setKind] = useState((gridKinds.find(({ name }) => name === session.level?.kind) ?? gridKinds[0]).name);

  return (
    <Dialog title="Import" onClose={onClose} submit={{ label: 'Import', run: () => onChoose(kind) }}>
      <p>Which kind of level is in {subject}?</p>
      <Choices
        label="Kind"
        value={kind}
        onChange={setKind}
        options={gridKinds.map(({ name, label }) => ({
          value: name,
          label: translate(label),
          icon: session.host.kindUis[name]?.icon,
        }))}
      />
    </Dialog>
  );
}

export function PasteQuestion({
  readings,
  onChoose,
  onClose,
}: Question<Imported> & { readings: Reading[] }): ReactNode {
  const session = useSession();
  const fitting = readings.filter((reading) => 'imported' in reading);
  const [chosen, setChosen] = useState(
    fitting.find(({ imported }) => imported.levels[0]?.kind === session.level?.kind) ?? fitting.at(0),
  );
  if (!chosen) {
    const reasons = readings.flatMap((reading) =>
      'refusal' in reading ? [`${reading.label}: ${reading.refusal}`] : [],
    );
    return (
      <ImportReport
        title="The pasted text is not a level"
        heading="Why each format refuses it"
        notes={reasons}
        onClose={onClose}
      />
    );
  }
  const describe = ({ levels }: Imported): string =>
    levels.length === 1 ? `${levels[0].width}×${levels[0].height}` : count(levels.length, 'level');
  const run = (): void => onChoose(chosen.imported);
  return (
    <Dialog title="Paste as new level" onClose={onClose} submit={{ label: 'Import', run }}>
      <Choices
        label="Read as"
        value={chosen}
        onChange={setChosen}
        options={fitting.map((reading) => ({
          value: reading,
          label: reading.label,
          description: describe(reading.imported),
        }))}
      />
    </Dialog>
  );
}

export function ImportReport({
  title,
  heading = 'Left out or changed',
  notes,
  onClose,
}: {
  title: string;
  heading?: string;
  notes: readonly string[];
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog
      title={title}
      size="medium"
      onClose={onClose}
      footer={
        <Button variant="primary" autoFocus onClick={onClose}>
          Done
        </Button>
      }
    >
      <Lines label={heading} tone="warning" lines={notes} />
    </Dialog>
  );
}

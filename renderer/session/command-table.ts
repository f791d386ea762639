import type { Desktop } from '../../ipc/contract.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { nameOf, type Command } from '../commands/command.ts';
import type { FocusedField, TextAction } from '../commands/keys.ts';

/** The parts of a session that the command table needs. */
interface CommandTarget {
  readonly isOpen: boolean;
  readonly isCanvasCovered: boolean;
  readonly level: Level | undefined;
  readonly host: { desktop: Desktop; focusedField: FocusedField };
  finishInput(): void;
  notifyError(failure: Localizable, error: unknown): void;
}

export interface SessionCommand<Session> extends Command<Session> {
  /** What it needs: nothing, an open pack (the default), or a visible canvas with a level of a known kind. */
  needs?: 'nothing' | 'pack' | 'canvas';
  /** What it means instead while a text field has the focus. */
  inText?: TextAction;
  /** It leaves a stroke in progress open. */
  duringDrag?: boolean;
  /** The menu may run it while a dialog is open. */
  duringDialog?: boolean;
}

/** A session's commands. It feeds the menus, keys, tooltips, command palette and shortcut sheet. */
export class CommandTable<Session extends CommandTarget> {
  constructor(
    private readonly session: Session,
    readonly all: readonly SessionCommand<Session>[],
  ) {}

  get(id: string): SessionCommand<Session> {
    const command = this.all.find((candidate) => candidate.id === id);
    if (!command) throw new Error(`There is no command "${id}"`);
    return command;
  }

  isEnabled({ needs = 'pack', enabled }: SessionCommand<Session>): boolean {
    const { session } = this;
    if (needs !== 'nothing' && !session.isOpen) return false;
    if (needs === 'canvas' && (!session.level || session.level.unread || session.isCanvasCovered)) return false;
    return enabled?.(session) ?? true;
  }

  /** Whether the focused text field does this itself. */
  isTakenByField({ inText }: SessionCommand<Session>): boolean {
    return inText !== undefined && this.session.host.focusedField.takes(inText);
  }

  /** Does nothing if the command is disabled. It never rejects: the designer is told of a failure. */
  async run(id: string): Promise<void> {
    const { session } = this;
    const command = this.get(id);
    try {
      if (command.inText && this.isTakenByField(command))
        return await session.host.desktop.editNatively(command.inText);
      if (!command.duringDrag) session.finishInput();
      if (this.isEnabled(command)) await command.run(session);
    } catch (error) {
      session.notifyError(msg('“{command}” failed', { command: nameOf(command) }), error);
    }
  }
}

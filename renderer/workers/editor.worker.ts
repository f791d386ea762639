import { editorTasks } from './editor-tasks.ts';
import { serveTasks } from './serve.ts';

serveTasks(editorTasks);

import { TASKS, type Task } from './tasks.ts';

// The client has already matched the input's type to the task.
addEventListener('message', ({ data }: MessageEvent<{ task: Task; input: never }>) => {
  const output = TASKS[data.task](data.input, ({ fraction }) => postMessage({ fraction }));
  postMessage({ output });
});

import { basename, dirname, join } from 'node:path';
import { readCommand, runtimesIn } from '../finding/command.ts';
import { isWithin, onPath } from '../paths.ts';
import { findJava, findNode, findPython } from '../runtimes.ts';
import { installationOf, javaView, nodeView, pythonView, type View } from './views.ts';

/** A command has the files that it names, and the programs that it runs, all at their own paths. */
export function commandView(command: string, builtFolder: string): View[] {
  const { programs, files } = readCommand(command);
  const runtimes = [...new Set([...programs, ...files.flatMap(runtimesIn)])].flatMap((word): View[] => {
    const program = word.includes('/') ? word : onPath(word);
    const name = basename(word);
    if (program === undefined) return [];
    const python = /^(python|pypy)[\d.]*$/.test(name) ? findPython(builtFolder, program) : undefined;
    if (python) return [pythonView(python, files)];
    const java = /^javac?$/.test(word) ? findJava() : undefined;
    if (java) return [javaView(java)];
    if (name === 'java') return [javaView({ program, home: dirname(dirname(program)) })];
    const script = files.find((file) => /\.[cm]?js$/i.test(file)) ?? join(process.cwd(), name);
    const node = word === 'node' ? findNode(program) : program === process.execPath ? program : undefined;
    if (node) return [nodeView(builtFolder, script, node)];
    // A student's own build may well lie in a `bin`, beside a classmate's `lib`.
    const isInstalled = word !== program || !isWithin(program, process.cwd());
    return isInstalled ? [{ software: installationOf(program), programs: [dirname(program)] }] : [];
  });
  return [...runtimes, { files, emptyFolders: [process.cwd()] }];
}

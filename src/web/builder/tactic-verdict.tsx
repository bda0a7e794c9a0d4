import type { JSX } from 'preact';
import type { TacticReport } from '../../app/tactic-check.ts';
import { say } from '../../i18n/format.ts';
import { soundnessWords } from '../workshop-words.ts';

export function describeTactic(report: TacticReport): string[] {
  const { summary, faults } = soundnessWords.value;
  return [summary(report), ...report.faults.map((fault) => say(faults, fault))];
}

/** How many lines win, and each condition of soundness that fails. Without a report, that it is on its way. */
export function TacticVerdict({ report }: { readonly report: TacticReport | undefined }): JSX.Element {
  const { examining } = soundnessWords.value;
  if (!report) {
    return (
      <div class="verdict verdict-searching">
        <div class="row grow">
          <p>{examining}</p>
          <progress aria-label={examining} />
        </div>
      </div>
    );
  }
  const [summary, ...faults] = describeTactic(report);
  return (
    <div class={`verdict tactic-verdict verdict-${faults.length > 0 ? 'unsound' : 'winnable'}`}>
      <p>{summary}</p>
      {faults.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and the keyboard must reach it
        <ul tabIndex={0} aria-label={summary}>
          {faults.map((fault, index) => (
            <li key={index}>{fault}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

// Beats the statue: it always throws rock.
export function play() {
  return 'paper';
}

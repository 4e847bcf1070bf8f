/** Quotes every line, so that relayed text cannot pass for a heading or a label of ours. */
export function quote(text: string, room: number, whole: string): string {
  const quoted = `> ${text.slice(0, room).replace(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/g, '\n> ')}`;
  if (text.length <= room && quoted.length <= room * 1.2) return quoted;
  return `${quoted.slice(0, room).toWellFormed()}\n[Cut here. Read the whole with ${whole}.]`;
}

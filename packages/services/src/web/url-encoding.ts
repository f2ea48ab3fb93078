/** Escapes text for a query or a form: spaces become "+". */
export function escapeUrl(text: string): string {
  const escaped = new URLSearchParams([['', text]]).toString().slice(1);
  return escaped.replace(/%../g, (code) => code.toLowerCase());
}

/** A "%" that starts no escape stays as it is. */
export function unescapeUrl(text: string): string {
  return new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('') as string;
}

/** A signed call, for a shell that has the routine's secret in $SECRET. */
export function curlCommand(url: string): string {
  return [
    `BODY='{"note": "Hello", "at": '$(date +%s)'}'`,
    `SIGNATURE=$(printf %s "$BODY" | openssl dgst -sha256 -hmac "$SECRET" -r | cut -c1-64)`,
    `curl '${url}' -H "X-Hub-Signature-256: sha256=$SIGNATURE" --data-raw "$BODY"`,
  ].join('\n');
}

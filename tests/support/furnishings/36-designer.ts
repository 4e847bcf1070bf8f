export default async function furnish(squad, marker) {
  await squad.owner.put(`/api/providers/${marker}`, {
    kind: 'openai-compatible',
    base_url: `http://127.0.0.1:9/${marker}`,
  });
}

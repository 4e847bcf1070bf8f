import { wholeCompany } from '@/lib/templates/whole-company';
import { signUp } from '../support/api.ts';
import { fetchTurn } from '../support/designer.ts';
import { startScriptedModel } from '../support/scripted-model.ts';
import { percentile, report, timings } from './figures.ts';

const SAMPLES = 30;

/** The whole wait for the first word from a model that answers at once, so all of it is ours. */
async function firstToken(person, draft) {
  const start = performance.now();
  const response = await fetchTurn(person, draft, 'Say something');
  let taken;
  let heard = '';
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    heard += chunk;
    if (heard.includes('{"progress"')) taken ??= performance.now() - start;
  }
  if (taken === undefined) throw new Error(`No token came: ${heard.slice(-500)}`);
  return taken;
}

export default async function designer() {
  const model = await startScriptedModel();
  model.when('Say something', 'Something.');
  const person = await signUp();
  await person.put('/api/providers/main', {
    kind: 'anthropic',
    api_key: 'key',
    base_url: model.url,
  });

  for (const [label, beginning] of Object.entries({
    'a blank draft': {},
    '28 agents': { template: 'company' },
  })) {
    const draft = await person.post('/api/drafts', beginning);
    await firstToken(person, draft);
    const taken = [];
    for (let n = 0; n < SAMPLES; n++) taken.push(await firstToken(person, draft));
    report(`Added to the first token, ${label}, p50`, percentile(taken, 0.5), 'ms');
    report(`Added to the first token, ${label}, p95`, percentile(taken, 0.95), 'ms', {
      atMost: 100,
    });
  }
  await model.stop();

  const taken = await timings(SAMPLES, () => person.post('/api/squads', wholeCompany.spec));
  report('Creating a squad of 28, p50', percentile(taken, 0.5), 'ms');
  report('Creating a squad of 28, p95', percentile(taken, 0.95), 'ms', { atMost: 300 });
}

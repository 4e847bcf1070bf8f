// Scores the model in MC_MODEL_* as a designer. It makes about 40 paid calls.
import { operatorModel } from '@/lib/models/choose';
import { ModelFailure } from '@/lib/models/failure';
import { BRIEFS } from './designer-briefs.ts';
import { scoreBrief } from './designer-score.ts';

const model = operatorModel();
if (!model) {
  console.error('Name a model: MC_MODEL_KIND=anthropic MC_MODEL_API_KEY=... npm run eval:designer');
  process.exit(1);
}

const results: Record<string, boolean>[] = [];
for (const brief of BRIEFS) {
  const checks = await scoreBrief(model, brief).catch((error) => {
    if (!(error instanceof ModelFailure)) throw error;
    console.error(error.message);
    // Anything else is the key's or the provider's fault, and would make the score meaningless.
    if (error.code !== 'invalid_output' && error.code !== 'cut') process.exit(1);
    return { 'gives a usable answer': false };
  });
  const missed = Object.keys(checks).filter((name) => !checks[name]);
  console.log(
    `${missed.length ? 'MISS' : 'ok  '} ${brief.text.slice(0, 60).padEnd(60)} ${missed.join('; ')}`,
  );
  results.push(checks);
}

console.log();
for (const [name, outcomes] of Map.groupBy(results.flatMap(Object.entries), ([name]) => name)) {
  console.log(
    `${name.padEnd(30)} ${outcomes.filter(([, passed]) => passed).length} of ${outcomes.length}`,
  );
}
const clean = results.filter((checks) => Object.values(checks).every(Boolean)).length;
console.log(`\n${model.model}: ${clean} of ${BRIEFS.length} briefs passed every check`);

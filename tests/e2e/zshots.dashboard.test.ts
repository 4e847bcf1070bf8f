import { test } from 'vitest';
import { card, column, holdOver, squadAtBoard } from '@/tests/support/board';
import { expect, screenshot, screenshotVariants } from '@/tests/support/browser';
import { openLive, signedInPage } from '@/tests/support/session';
test('shots', async () => {
  const { page, owner, agents, slug, board } = await squadAtBoard([
    { title: 'Ideas for the spring campaign', labels: ['campaign'] },
    {
      title: 'Interview three home roasters about their first year',
      priority: 'low',
      due_on: '2027-01-20',
    },
    { title: 'Refresh the about page' },
  ]);
  await screenshot(page, 'sparse');
  const go = async (t, how?, body?) => {
    const task = await owner.post('/api/tasks', t);
    const a = agents[t.assignee];
    if (!how) return task;
    const r = await a.post(`/api/tasks/${task.id}/claim`);
    if (how != 'run') await a.post(`/api/runs/${r.run_id}/${how}`, body);
    return task;
  };
  const usage = { input_tokens: 12400, output_tokens: 830, cost_usd: 0.04, model: 'claude-sonnet' };
  await go(
    { title: 'Find the three most cited studies on grind size', assignee: 'researcher' },
    'complete',
    {
      result: '## Findings\nFiner is **not** always stronger: extraction peaks and then falls.',
      usage,
    },
  );
  await go({ title: 'Plan the January calendar', assignee: 'lead' }, 'complete', {
    result: 'Four posts, one a week.',
    usage,
  });
  const rv = await go(
    {
      title: 'Write the guide to dialling in espresso',
      assignee: 'writer',
      reviewer: 'dana',
      priority: 'high',
      labels: ['blog', 'seo'],
      due_on: '2027-01-01',
      description: 'For someone with their **first** machine.\n\n- 900 words\n- One table of fixes',
    },
    'complete',
    {
      result:
        '# Three shots to a better espresso\n\nSour means go finer. Bitter means go coarser. Change one thing at a time.\n\n| Taste | Fix |\n|---|---|\n| Sour | Finer |\n| Bitter | Coarser |',
      usage,
    },
  );
  await go({ title: 'Launch thread for the grinder', assignee: 'social' }, 'block', {
    question: 'Which date is the launch?',
  });
  const run = await go(
    {
      title: 'Compare five subscription services',
      assignee: 'researcher',
      reviewer: 'lead',
      priority: 'urgent',
    },
    'run',
  );
  await agents.researcher.post('/api/heartbeat', {
    status: 'working',
    current: 'Reading pricing pages',
  });
  await go({
    title: 'Draft the comparison post',
    assignee: 'writer',
    reviewer: 'lead',
    blocked_by: [run.id],
  });
  await go({ title: 'Check the caffeine claims', assignee: 'researcher' });
  const f = await go({ title: 'Alt text for the gallery', assignee: 'social' }, 'fail', {
    error: 'Rate limited',
  });
  const g = await go({ title: 'Translate the FAQ', assignee: 'lead' });
  await owner.patch(`/api/tasks/${g.id}`, { status: 'failed' });
  await agents.lead.post(`/api/tasks/${rv.id}/comments`, {
    body: 'Reads well. @dana the table is the part to check.',
  });
  await owner.post(`/api/tasks/${rv.id}/comments`, { body: 'Looking now.' });
  await expect(card(page, 'Translate')).toBeVisible();
  await page.waitForTimeout(800);
  await screenshotVariants(page, 'board');
  await holdOver(card(page, 'Refresh the about'), card(page, 'Check the caff'));
  await screenshot(page, 'drag');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await page.waitForTimeout(200);
  await card(page, 'dialling in').click();
  await expect(page.getByRole('table')).toBeVisible();
  await screenshotVariants(page, 'panel');
  await page.getByRole('textbox', { name: 'Comment' }).pressSequentially('Hi @');
  await page.waitForTimeout(600);
  await screenshot(page, 'mention');
  await openLive(page, board + '?view=list');
  await page.getByRole('checkbox').nth(1).click();
  await page.waitForTimeout(400);
  await screenshotVariants(page, 'list');
  await openLive(page, board + '?new=1');
  await screenshotVariants(page, 'new');
  await openLive(page, `/s/${slug}/tasks/7`);
  await page.waitForTimeout(600);
  await screenshot(page, 'page');
  for (let i = 0; i < 3; i++) {
    const p = await signedInPage(owner.session);
    await openLive(p, board);
    const js = () =>
      p.evaluate(
        () =>
          performance
            .getEntriesByType('resource')
            .filter((r) => r.name.includes('.js'))
            .reduce((s, r) => s + r.transferSize, 0) / 1000,
      );
    await p.waitForTimeout(800);
    const a = await js();
    await card(p, 'dialling in').click();
    await expect(p.getByRole('table')).toBeVisible();
    console.log(
      'JS',
      a,
      await js(),
      await p.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .filter((r) => r.name.includes('.js'))
          .map(
            (r) => r.name.split('/').pop() + ' ' + r.transferSize + ' ' + Math.round(r.startTime),
          )
          .join('\n'),
      ),
    );
    break;
  }
}, 240000);

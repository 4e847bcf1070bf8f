import { engineering } from './company/engineering';
import { marketing } from './company/marketing';
import { operations } from './company/operations';
import { product } from './company/product';
import { sales } from './company/sales';
import { support } from './company/support';
import type { Template } from './template';

export const wholeCompany: Template = {
  id: 'company',
  title: 'Whole company',
  summary: '28 roles in six departments, from product and engineering to sales and support.',
  spec: {
    name: 'Whole company',
    brief:
      'We are the staff of one company. If you need to know what we sell, who buys it or what our goals are and cannot find out, ask a person once and save the answer as a document.',
    protocols: [
      'Work enters through the lead or a head of department, who gives it one owner.',
      'Ask another department through a task that says what you need and by when.',
      'Raise a blocker with your head after one honest attempt.',
      'A person approves anything that is published, sent, signed, deployed or paid for.',
    ],
    first_tasks: [
      {
        title: "Set the quarter's three goals",
        description:
          'Ask me about the business, then propose three goals and what each department owes to them.',
        assignee: 'lead',
      },
      {
        title: 'Draft the roadmap',
        description: 'List the five problems most worth solving, with the evidence for each.',
        assignee: 'product-head',
      },
      {
        title: 'Write our positioning',
        description: 'One page: for whom, instead of what, and why us.',
        assignee: 'marketing-head',
      },
    ],
    agents: [...operations, ...product, ...engineering, ...marketing, ...sales, ...support],
  },
};

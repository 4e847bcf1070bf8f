import { useState, type ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Tab, TabList, TabPanel, Tabs } from '@/components/ui/tabs';
import { Textarea } from '@/components/ui/textarea';
import { LIMITS } from '@/lib/api/limits';
import type { AgentEdit, DraftAgent } from '@/lib/designer/schemas';
import { CharacterFields } from './character-fields';
import { EditDialog } from './edit-dialog';
import { JobFields } from './job-fields';
import type { Design } from './use-design';

export interface FieldsProps {
  /** The agent with the person's unsaved edits. */
  agent: Omit<AgentEdit, 'soul'>;
  onChange: (fields: AgentEdit) => void;
}

interface AgentEditorProps {
  design: Design;
  /** Absent when adding one. */
  agent?: DraftAgent;
  onClose: () => void;
}

export function AgentEditor({ design, agent, onClose }: AgentEditorProps): ReactNode {
  const { spec, changes, for_squad } = design.draft;
  const others = spec.agents.filter((other) => other !== agent);
  const lead = others.find(({ type }) => type === 'lead');
  const [typed, setTyped] = useState<AgentEdit>({});
  const onChange = (fields: AgentEdit): void => setTyped({ ...typed, ...fields });
  const given: AgentEdit = agent
    ? { handle: agent.handle }
    : { type: lead ? 'specialist' : 'lead', reports_to: lead?.handle ?? null };
  const edited = { ...agent, ...given, ...typed };
  const isHired =
    Boolean(for_squad && agent) &&
    !changes.some((change) => change.agent === agent?.handle && !change.field);
  const edit = {
    ...given,
    ...typed,
    new_handle: typed.new_handle?.trim() || undefined,
    capabilities: typed.capabilities?.filter((skill) => skill.trim()),
  };

  return (
    <EditDialog
      design={design}
      title={agent ? `Edit ${agent.name}` : 'Add an agent'}
      edit={{ agents: [edit] }}
      isDirty={Object.keys(typed).length > 0}
      removal={agent && { label: 'Remove from the draft', edit: { remove: [agent.handle] } }}
      onClose={onClose}
    >
      <Tabs defaultValue="job">
        <TabList className="mb-4">
          <Tab value="job">Job</Tab>
          <Tab value="character">Character</Tab>
          <Tab value="soul">SOUL.md</Tab>
        </TabList>
        <TabPanel value="job">
          <JobFields agent={edited} others={others} isHired={isHired} onChange={onChange} />
        </TabPanel>
        <TabPanel value="character">
          <CharacterFields agent={edited} onChange={onChange} />
        </TabPanel>
        <TabPanel value="soul">
          <Field
            label="Instructions"
            hint="Who it is, its duties and boundaries, and what done means."
          >
            <Textarea
              rows={14}
              maxLength={LIMITS.soul}
              className="max-h-[50dvh] font-mono"
              placeholder="Left as it is, a plain one is written from the name and role."
              value={edited.soul ?? ''}
              onChange={({ target }) => onChange({ soul: target.value })}
            />
          </Field>
        </TabPanel>
      </Tabs>
    </EditDialog>
  );
}

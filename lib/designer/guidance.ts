/** What makes a good squad, told to the designer's model and to a person's own agent alike. */
export const GUIDANCE = `- Use the fewest agents that cover the work, unless a number or a list of roles is given.
- One agent is the "lead". Every other reports to someone (reports_to), and names who takes its work next (hands_off_to).
- Give each a short personal name, a handle that says the job ("researcher"), a one-line role, a department, an emoji, two to five capabilities and a voice unlike the others.
- Write each SOUL.md to the agent, as "you", in 150 to 300 words: "# Name", who it is, then the sections "## Voice", "## Duties", "## Boundaries", "## Hand-offs" (naming teammates by @handle) and "## Done means". Make it particular to this person's work.
- No agent publishes, sends, spends or deletes without a person's approval.
- Leave runtime and model out unless asked. The default, "openclaw", runs on the person's machine; "hosted" needs no machine but uses their model key.
- Add a brief (what the squad is for), three to five protocols (how agents talk and pass work on) and about three first_tasks that could start today.
- Write in the person's language. Handles stay in a-z, 0-9 and "-".`;

// The latest answers that this page has seen, for each student's copy of an assignment.

const byToken = new Map();

// Adds an answers file to what is known, and returns the whole. Of two answers the later counts.
export function withLatest(file) {
  const answers = byToken.get(file.token) ?? {};
  for (const [question, answer] of Object.entries(file.answers ?? {}))
    if (answer.time >= (answers[question]?.time ?? "")) answers[question] = answer;
  byToken.set(file.token, answers);
  return { ...file, answers: { ...answers } };
}

import type { Calls, Refusal } from "../protocol";
import { showEnd } from "../ui/notices";

const token = new URLSearchParams(location.search).get("token") ?? "";

/** Throws the program's reason if it refuses. If the program has gone, the page says so and this never settles. */
export async function call<Name extends keyof Calls>(name: Name, request: Calls[Name][0]): Promise<Calls[Name][1]> {
  const headers = { "Content-Type": "application/json", "X-Wend-Token": token };
  const response = await fetch(`/api/${name}`, { method: "POST", headers, body: JSON.stringify(request) }).catch(gone);
  if (response.status === 401 || response.status === 403) return gone();
  if (!response.ok) throw new Error(`the program answered "${name}" with status ${response.status}`);
  const answer = (await response.json().catch(gone)) as Calls[Name][1] | Refusal;
  if ("error" in answer) throw new Error(answer.error);
  return answer;
}

function gone(): Promise<never> {
  showEnd(
    "The program has ended",
    "Run wend view again, and open the address that it prints. Unsaved edits come back.",
  );
  return new Promise(() => undefined);
}

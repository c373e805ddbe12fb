import { problem } from "../messages/problem.ts";
import { TERMINAL } from "../messages/terminal.ts";
import { runMenu } from "../terminal/menu.ts";
import { withSitting } from "../terminal/sitting.ts";

export async function menu([unknown]: string[]): Promise<void> {
  if (unknown) throw problem("invalid-request", `There is no command “${unknown}”. See “wordnook --help”.`);
  if (!process.stdin.isTTY) throw problem("invalid-request", "The menu needs a terminal. Try “wordnook play hangman”.");
  await withSitting(async (sitting) => {
    // Ctrl+D in a prompt closes the input, and the process ends without the prompt returning.
    process.once("exit", () => process.stdout.write(`\x1b[?25h${TERMINAL.score(sitting.score)}\n`));
    // After Ctrl+Z and fg, readline leaves the input paused, which would end the menu.
    process.on("SIGCONT", () => setImmediate(() => process.stdin.resume()));
    await runMenu(sitting);
  });
}

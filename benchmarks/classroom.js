// A pupil, in the page: a random legal click every few seconds, and now and then a hint. classroom.py runs it.
(screen, { seconds, pause, hintShare }) => {
  const targets = "[data-legal]:not([data-gesture], [data-key^='tool:'], [aria-pressed=true]), [data-control=button-play-again]";
  const rest = (time) => new Promise((done) => setTimeout(done, 1000 * time));

  function answered() {
    return new Promise((done) => {
      const began = performance.now();
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        done((performance.now() - began) / 1000);
      });
      watcher.observe(screen, { attributeFilter: ["data-version"] });
      setTimeout(() => done(null), 10_000); // some clicks are answered by the page alone
    });
  }

  async function play() {
    const [end, waits] = [performance.now() + 1000 * seconds, []];
    while (performance.now() < end) {
      await rest(pause * (0.5 + Math.random()));
      const choices = screen.querySelectorAll(Math.random() < hintShare ? "[data-control=button-hint]" : targets);
      if (!choices.length) continue;
      const answer = answered();
      choices[Math.floor(Math.random() * choices.length)].dispatchEvent(new MouseEvent("click", { bubbles: true }));
      waits.push(await answer);
    }
    return waits;
  }

  window.waits = play();
};

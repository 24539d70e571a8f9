// Puts a reader back where they were after Back, Forward or a reload. VitePress only scrolls the
// window, and does so before a fold has been opened or the code in it has been downloaded.

const STORAGE_KEY = "petite.places.v1";
const MAX_PLACES = 100;
const SCROLLERS = ["html", ".file-list"];

interface Place {
  /** How far down each of SCROLLERS is. */
  tops: number[];
  /** Whether each `<details data-fold>` is open. */
  folds: Record<string, boolean>;
}

export interface PlaceKeeper {
  leave(): void;
  restore(): void;
}

export function keepPlace(): PlaceKeeper {
  const places = loadPlaces();
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  let isReturning = load?.type === "reload" || load?.type === "back_forward";
  let entry = currentEntry();
  let restoring = new AbortController();

  const remember = (): void => {
    places.delete(entry);
    places.set(entry, measure());
  };
  // The address has changed by now, but the old page is still on the screen.
  const leave = (): void => {
    if (entry === currentEntry()) return;
    restoring.abort();
    remember();
    entry = currentEntry();
  };
  const restore = (): void => {
    const place = isReturning && places.get(entry);
    isReturning = false;
    restoring = new AbortController();
    if (place) returnTo(place, restoring);
  };

  history.scrollRestoration = "manual";
  addEventListener("hashchange", leave);
  addEventListener("popstate", ({ state }) => {
    isReturning = state !== null;
  });
  addEventListener("pagehide", () => {
    remember();
    savePlaces(places);
  });
  return { leave, restore };
}

/** Names a step in the history. Where a browser cannot, two visits to one address count as one. */
function currentEntry(): string {
  const { navigation } = window as { navigation?: { currentEntry?: { key: string } | null } };
  return navigation?.currentEntry?.key ?? location.href;
}

function foldsOnPage(): [string, HTMLDetailsElement][] {
  const folds = document.querySelectorAll<HTMLDetailsElement>("details[data-fold]");
  return [...folds].map((fold) => [`${fold.dataset.fold}`, fold]);
}

function measure(): Place {
  return {
    tops: SCROLLERS.map((selector) => document.querySelector(selector)?.scrollTop ?? 0),
    folds: Object.fromEntries(foldsOnPage().map(([name, fold]) => [name, fold.open])),
  };
}

/** Goes there again whenever more of the page arrives, until the reader takes over. */
function returnTo({ tops, folds }: Place, restoring: AbortController): void {
  const { signal } = restoring;
  const apply = (): void => {
    if (signal.aborted) return;
    for (const [name, fold] of foldsOnPage()) fold.open = folds[name] ?? fold.open;
    for (const [at, selector] of SCROLLERS.entries()) {
      document.querySelector(selector)?.scrollTo(0, tops[at] ?? 0);
    }
    const isThere = measure().tops.every((top, at) => Math.abs(top - (tops[at] ?? 0)) < 1);
    const isLoading = foldsOnPage().length < Object.keys(folds).length;
    if (isThere && !isLoading) restoring.abort();
  };
  const later = (): void => void requestAnimationFrame(apply);
  const observer = new MutationObserver(later);
  observer.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => restoring.abort(), { signal, passive: true });
  }
  later();
}

function loadPlaces(): Map<string, Place> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

function savePlaces(places: Map<string, Place>): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...places].slice(-MAX_PLACES)));
  } catch {
    // With storage off or full, a place lasts only until the page is reloaded.
  }
}

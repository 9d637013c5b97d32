// Joins the table in the address, or the one that this phone was last at, and keeps the page drawn.

import { Banner } from "./banner.js";
import { showBlock } from "./blocks.js";
import { Board } from "./board.js";
import { Desk } from "./desk.js";
import { button, part, refill } from "./dom.js";
import { askForCode, askForSeat, isControls, recall, remember } from "./door.js";
import { Link } from "./link.js";
import { LogPage, RulesPage, showPlayers } from "./pages.js";
import { showSheet } from "./sheet.js";
import { CONTROL, Table } from "./table.js";

const TABS = { desk: "Control", play: "Play", players: "Table", log: "Log", rules: "Rules" };
const SEAT_CODE_LENGTH = 8;

class Page {
  /** @type {{table: Table, desk: Desk, board: Board, log: LogPage, rules: RulesPage} | undefined} */ #game;
  #banner = new Banner();
  #tab = "play";
  #unread = false;
  #watching = false;
  #trouble = "";
  #stage = "";

  /** @param {string} code The table's, or a seat card's. */
  constructor(code) {
    const isCard = code.replace(/[\s-]/g, "").length === SEAT_CODE_LENGTH;
    this.ticket = { ...recall(), code };
    this.link = new Link(this.ticket, {
      changed: (news) => this.#changed(news),
      turnedAway: (reason) => start("", reason),
    });
    this.ticker = setInterval(() => this.#tick(), 250);
    if (isCard) this.#sit({ do: "claim", code }, "");
  }

  close() {
    this.link.close();
    clearInterval(this.ticker);
  }

  redraw() {
    if (!this.#game) return;
    const { table, desk, board, log } = this.#game;
    const inside = Boolean(table.parts.me.seats) || this.#watching;
    part("door").hidden = inside;
    part("table").hidden = !inside;
    if (!inside) {
      askForSeat(table, this.#trouble, {
        sit: (command, name) => this.#sit(command, name),
        watch: () => this.#watch(),
      });
      return;
    }
    const typing = document.activeElement?.matches("input, textarea");
    if (this.#banner.show(table) && !typing && !table.isControl) this.#tab = "play";
    if (
      ["place", "piece"].includes(table.composer.draft?.choice?.subject ?? "") &&
      this.#tab !== "rules"
    )
      this.#tab = "play";
    this.#unread &&= this.#tab !== "log";
    for (const tab of Object.keys(TABS)) part(tab).hidden = tab !== this.#tab;
    refill(part("tabs"), [this.#tab, this.#unread, table.isControl], () =>
      Object.entries(TABS)
        .filter(([tab]) => table.isControl || tab !== "desk")
        .map(([tab, name]) => {
          const key = button(
            tab === "log" && this.#unread ? "unread" : "",
            () => this.#turnTo(tab),
            name,
          );
          key.setAttribute("aria-pressed", String(tab === this.#tab));
          return key;
        }),
    );
    showSheet(table, this.#tab === "desk");
    if (this.#tab === "desk") desk.show();
    this.#showHand(table);
    board.show();
    if (this.#tab === "players")
      showPlayers(table, {
        forget: () => this.#forget(table),
        claim: (code) => this.#sit({ do: "claim", code }, ""),
      });
    if (this.#tab === "log") log.show();
  }

  /** @param {string} id */
  openRule(id) {
    this.#game?.rules.find(id);
    this.#turnTo("rules");
  }

  /** @param {string} id */
  showPlace(id) {
    this.#turnTo("play");
    this.#game?.board.camera.frame([this.#game.board.scenery.places[id]]);
  }

  #tick() {
    if (!this.#game) return;
    this.#banner.tick(this.#game.table);
    this.#game.desk.tick();
  }

  /** @param {Line[]} news */
  #changed(news) {
    const { link } = this;
    const { welcome } = link;
    Object.assign(part("trouble"), {
      hidden: link.up,
      textContent: "No connection to the table. Trying again…",
    });
    if (!link.up || !welcome) return;
    if (welcome !== this.#game?.table.welcome) {
      const table = new Table(link, welcome, this);
      this.#game = {
        table,
        desk: new Desk(table, () => this.#turnTo("play")),
        board: new Board(table),
        log: new LogPage(table),
        rules: new RulesPage(welcome),
      };
      for (const id of ["hand", "sheet", "players", "banner"])
        refill(part(id), Math.random(), () => []);
      if (table.isControl) this.#tab = "desk";
      else this.ticket.code = welcome.code;
      remember(this.ticket);
    }
    const { composer, parts } = this.#game.table;
    // A phone shows one seat: the latest that it opened.
    if ((parts.room.started || parts.room.control) && parts.me.seats && !parts.me.looking_as)
      link.ask("look", { seat: parts.me.seats.at(-1) });
    this.#unread ||= news.some(({ speaker, to }) => speaker || to);
    composer.refresh();
    this.redraw();
  }

  /** @param {Table} table */
  #showHand(table) {
    const { view, parts, composer } = table;
    const room = view.rooms?.[parts.private.hand?.room ?? ""] ?? [];
    const own = parts.private.hand?.blocks ?? [];
    // A hall has a projector for its stage, so the player's own news comes before it.
    const foremost = parts.room.control && !table.status.scene ? 1 : 0;
    const blocks = [
      ...(view.standings && table.status.result ? [view.standings] : []),
      ...room,
      ...own.slice(0, foremost),
      ...(view.stage ?? []),
      ...own.slice(foremost),
    ];
    const onBoard = ["place", "piece"].includes(composer.draft?.choice?.subject ?? "");
    part("hand").hidden = onBoard;
    refill(part("hand"), [blocks, table.prompts, composer.picks("card")], () =>
      blocks.map((block) => showBlock(table, block)),
    );
    const stage = JSON.stringify(view.stage ?? []);
    if (view.stage && stage !== this.#stage) part("hand").scrollTop = 0;
    this.#stage = stage;
    // Control may be showing this screen to the player whom it acts for.
    const acting = table.isControl && table.mine !== CONTROL;
    const latest = table.link.log.filter(({ to }) => !acting || !to || to.includes(table.mine));
    part("latest").textContent = latest.at(-1)?.text ?? "";
  }

  /** @param {string} tab */
  #turnTo(tab) {
    this.#tab = tab;
    this.redraw();
  }

  /** @param {object} command @param {string} name */
  async #sit(command, name) {
    const had = [...(this.link.parts?.me.seats ?? [])];
    const { token, refusal = "" } = await this.link.ask("do", {
      command: { ...command, name, on_phone: true },
    });
    this.#trouble = refusal;
    this.#game?.table.tell(refusal);
    if (token) {
      Object.assign(this.ticket, {
        name: name || this.ticket.name,
        tokens: [...this.ticket.tokens.slice(-20), token],
      });
      remember(this.ticket);
      const opened = this.link.parts?.me.seats?.filter((seat) => !had.includes(seat)).at(-1);
      if (opened) this.link.ask("look", { seat: opened });
    }
    this.redraw();
  }

  #watch() {
    this.#watching = true;
    this.redraw();
  }

  /** A lender's own seat stays. @param {Table} table */
  async #forget({ mine, parts, isControl }) {
    const last = (parts.me.seats ?? []).length <= 1;
    if (last) remember(null);
    if (mine && !isControl) await this.link.ask("do", { command: { do: "forget", seat: mine } });
    if (last) start("", "");
  }
}

/** @type {Page | undefined} */
let page;

/** @param {string} code @param {string} trouble @param {string} offered A code to confirm. */
function start(code, trouble, offered = "") {
  page?.close();
  page = code ? new Page(code) : undefined;
  if (page) return;
  for (const id of ["table", "trouble"]) part(id).hidden = true;
  part("door").hidden = false;
  askForCode(trouble, (typed) => start(typed, ""), offered);
}

function followAddress() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  // A seat's code must not stay in the history of a borrowed phone.
  history.replaceState(null, "", location.pathname);
  if (code && isControls(code) && !recall().name) start("", "", code);
  else start(code ?? recall().code, "");
}

window.addEventListener("hashchange", followAddress);
followAddress();

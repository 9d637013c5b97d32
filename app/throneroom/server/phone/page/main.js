// Joins the table in the address, or the one that this phone was last at, and keeps the page drawn.

import { showSheet } from "./actions.js";
import { Attention, allowSound } from "./attention.js";
import { Banner } from "./banner.js";
import { Board } from "./board.js";
import { isOnBoard, stageOf } from "./composer.js";
import { ControlConsole } from "./console.js";
import { SEAT_CODE_LENGTH } from "./constants.js";
import { closeDialog } from "./dialog.js";
import { button, el, part, pressed, refill } from "./dom.js";
import { HandPanel } from "./hand.js";
import {
  askForCode,
  askForSeat,
  isControls,
  recall,
  remember,
  whenRememberedElsewhere,
} from "./joining.js";
import { HostLink, newId } from "./link.js";
import { LogPage } from "./log.js";
import { mark, marked } from "./marks.js";
import { showNotices } from "./notices.js";
import { showPlayers } from "./players.js";
import { changing, guardPresses, typing } from "./presses.js";
import { RulesPage } from "./rules.js";
import { showStage } from "./stage.js";
import { Table } from "./table.js";
import { Teacher } from "./teacher.js";

const TABS = { desk: "Control", play: "Play", players: "Table", log: "Log", rules: "Rules" };
/** Tabs that take the room of a half-made move, until Play is pressed again. */
const READING = ["players", "log", "rules"];
const MOST_TOKENS = 100;
/** The page follows the system's text size up to this, past which a move no longer fits. */
const LARGEST_TEXT = 28;

class Page {
  /** @type {{table: Table, attention: Attention, desk: ControlConsole, board: Board, hand: HandPanel, log: LogPage, rules: RulesPage, teacher: Teacher} | undefined} */ #game;
  #banner = new Banner();
  #tab = "play";
  #unread = false;
  #speaking = false;
  /** Why the host last put this phone off, which holds until it is let in again. */
  #putOff = "";
  /** The question that was open at the last drawing, and the one that a tab has folded down. */
  #question = "";
  #folded = "";
  /** The seat that was last drawn. */
  #seat = "";

  /** @param {string} code The table's, or a seat card's. */
  constructor(code) {
    const isCard = code.replace(/[\s-]/g, "").length === SEAT_CODE_LENGTH;
    this.ticket = { ...recall(), code };
    this.link = new HostLink(this.ticket, {
      changed: (news) => changing(() => this.#changed(news), true),
      turnedAway: (reason) => start("", reason),
    });
    this.ticker = setInterval(() => this.#tick(), 250);
    // Until a card's seat opens, and if it does not, a borrowed phone must not show the lender's.
    if (isCard)
      this.link.settle("do", { command: { do: "claim", code, on_phone: true } }, (reply) =>
        reply.refusal ? start("", reply.refusal) : this.#keep(reply),
      );
    const asked = JSON.parse(marked("sitting") || "null");
    if (asked?.code === code) void this.#sit(asked.command, asked.name, asked.id);
  }

  close() {
    this.#game = undefined;
    this.link.close();
    showStage();
    clearInterval(this.ticker);
  }

  redraw() {
    changing(() => this.#draw());
  }

  /** Put back any ruling that is open, if there is time to. */
  leave() {
    this.#game?.table.composer.abandon();
  }

  #draw() {
    if (!this.#game || this.link.unsettled) return;
    const { table, desk, board, log, teacher } = this.#game;
    const inside = Boolean(table.parts.me.seats) || marked("watching") === table.welcome.code;
    part("door").hidden = inside;
    part("table").hidden = !inside;
    if (!inside) {
      askForSeat(table, {
        sit: (command, name) => this.#sit(command, name),
        watch: (name) => this.#watch(table, name),
      });
      return;
    }
    if (this.#banner.show(table) && !typing(document.activeElement) && !table.isControl)
      this.#tab = "play";
    if (this.#game.attention.listen()) this.#banner.flash();
    showNotices(table);
    const { draft } = table.composer;
    const question = draft ? JSON.stringify(stageOf(draft).slice(2)) : "";
    if (question !== this.#question && isOnBoard(draft?.choice)) this.#tab = "play";
    this.#question = question;
    if (question !== this.#folded) this.#folded = "";
    part("sheet").classList.toggle("folded", Boolean(this.#folded) && READING.includes(this.#tab));
    const { speaking = false } = table.parts.me;
    const rises = speaking && !this.#speaking;
    this.#speaking = speaking;
    if (rises) {
      this.#tab = "play";
      table.tell("You have the floor. Tap the map to point on the projector.", "", "plain");
    }
    this.#unread &&= this.#tab !== "log";
    for (const tab of Object.keys(TABS)) part(tab).hidden = tab !== this.#tab;
    refill(part("tabs"), [this.#tab, this.#unread, table.isControl], () => [
      ...Object.entries(TABS)
        .filter(([tab]) => table.isControl || tab !== "desk")
        .map(([tab, name]) => {
          const look = tab === "log" && this.#unread ? "unread" : "";
          const key = button(look, () => this.#turnTo(tab), name);
          return pressed(key, tab === this.#tab);
        }),
      teacher.key,
    ]);
    showSheet(table, this.#tab === "desk");
    if (this.#tab === "desk") desk.show();
    part("hand").hidden = board.tools.inUse || speaking;
    this.#game.hand.show();
    void teacher.show();
    board.show();
    showStage(table);
    if (rises) board.camera.zoomBy(0);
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
    this.#game?.board.showPlace(id);
  }

  /** A watcher goes back to the door. */
  takeSeat() {
    mark("watching", "");
    this.redraw();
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
    this.#putOff = link.up ? "" : link.putOff || this.#putOff;
    document.body.classList.toggle("cut-off", !link.up);
    if (this.#game && !link.up) this.#banner.show(this.#game.table);
    const trouble = this.#putOff
      ? `${this.#putOff} This page will try again by itself.`
      : "No connection to the table. Trying again…";
    Object.assign(part("trouble"), { hidden: link.up, textContent: trouble });
    if (!link.up || link.unsettled || !welcome) return showStage();
    const old = this.#game?.table;
    const turned = old?.welcome !== welcome || old.mine !== this.#seat;
    if (turned) {
      // Nothing of one player's stays for the next, not even half a message.
      if (old?.welcome !== welcome || !old.isControl) this.#game = undefined;
      old?.composer.abandon();
      old?.tell("");
      closeDialog();
    }
    const { composer, parts, mine, isControl } = this.#game?.table ?? this.#layTable(welcome);
    this.#seat = mine;
    const code = (isControl && parts.me.hosting?.control_code) || welcome.code;
    if (!old || code !== this.ticket.code) remember(Object.assign(this.ticket, { code }));
    this.#unread ||= news.some(({ speaker, to }) => speaker || to);
    composer.refresh();
    this.redraw();
    showStage(this.#game?.table);
    this.#game?.board.glide(news.flatMap(({ glide }) => glide ?? []));
  }

  /** @param {Welcome} welcome */
  #layTable(welcome) {
    const table = new Table(this.link, welcome, this);
    this.#game = {
      table,
      attention: new Attention(table),
      desk: new ControlConsole(table, () => this.#turnTo("play")),
      board: new Board(table),
      hand: new HandPanel(table),
      log: new LogPage(table),
      rules: new RulesPage(welcome),
      teacher: new Teacher(table),
    };
    for (const id of ["hand", "sheet", "players", "banner", "notices", "tabs"])
      refill(part(id), Math.random(), () => []);
    const mirroring = table.parts.room.started && table.parts.desk?.tools?.mirrors;
    this.#tab = table.isControl && !mirroring ? "desk" : "play";
    return table;
  }

  /** @param {string} tab */
  #turnTo(tab) {
    this.#tab = tab;
    this.#game?.log.toEnd();
    this.#folded = this.#question;
    this.redraw();
  }

  /**
   * It is marked until it is answered: a reload must ask again, or the seat's token would be lost.
   * @param {SitCommand | ClaimCommand | KnockCommand} command @param {string} name
   */
  async #sit(command, name, id = newId()) {
    mark("sitting", JSON.stringify({ command, name, id, code: this.ticket.code }));
    const reply = await this.link.ask("do", { command: { ...command, name, on_phone: true } }, id);
    mark("sitting", "");
    this.#keep(reply, name);
    return reply;
  }

  /** The host shows the seat of the last token. @param {Reply} reply */
  #keep({ token }, name = "") {
    if (!token) return;
    mark("watching", "");
    this.ticket.name = name || this.ticket.name;
    this.ticket.tokens = [...this.ticket.tokens, token].slice(-MOST_TOKENS);
    this.ticket.code = this.link.welcome?.code ?? this.ticket.code;
    remember(this.ticket);
  }

  /** The host learns a watcher's name as they connect. @param {Table} table @param {string} name */
  #watch({ welcome }, name) {
    mark("watching", welcome.code);
    if (name === this.ticket.name) return this.redraw();
    remember({ ...this.ticket, name });
    start(this.ticket.code, "");
  }

  /** A lender's own seat stays. @param {Table} table */
  async #forget({ mine, parts, isControl }) {
    const last = (parts.me.seats ?? []).length <= 1;
    if (last) remember(null);
    mark("watching", "");
    if (mine && !isControl) await this.link.do({ do: "forget", seat: mine });
    if (last) start("", "");
  }
}

/** @type {Page | undefined} */
let page;

/** @param {string} code @param {string} trouble @param {string} offered A code to confirm. */
function start(code, trouble, offered = "") {
  page?.close();
  page = code ? new Page(code) : undefined;
  changing(() => {
    closeDialog();
    for (const id of ["table", "trouble"]) part(id).hidden = true;
    part("door").hidden = false;
    if (page)
      refill(part("door"), "joining", () => [
        el("p", { className: "faint" }, "Joining…"),
        button("quiet", () => start("", ""), "Use another code"),
      ]);
    else askForCode(trouble, (typed) => start(typed, ""), offered);
  }, true);
}

function followAddress() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  // A seat's code must not stay in the history of a borrowed phone.
  history.replaceState(null, "", location.pathname);
  if (code && isControls(code) && !recall().name) start("", "", code);
  else start(code ?? recall().code, "");
}

guardPresses();
allowSound();
const root = document.documentElement;
if (Number.parseFloat(getComputedStyle(root).fontSize) > LARGEST_TEXT)
  root.style.fontSize = `${LARGEST_TEXT}px`;
whenRememberedElsewhere(() => {
  const { code, tokens } = recall();
  if (page && code && tokens.join() !== page.ticket.tokens.join()) start(code, "");
});
window.addEventListener("pagehide", () => page?.leave());
if (!document.documentElement.hasAttribute("data-unfit")) {
  window.addEventListener("hashchange", followAddress);
  followAddress();
}

// Shows the effect of taps on the set-up screen until Python can. Python then replays the taps
// themselves, so this is only a likeness, made of parts that Python drew at build time.

import { asked } from "./preferences.js";

const part = (id) => document.getElementById(`early-${id}`).content;
const isMember = (member) => typeof member?.name === "string" && Number.isInteger(member.avatar);

export function firstParty(saved) {
  const { members, overlord, rules, box, open_hands, house } = saved ?? {};
  const rulings = Object.entries(house ?? {}).map(([name, on]) => [name.replace(/_/g, "-"), on]);
  const hands = asked("hands");
  const seated = Array.isArray(members) && members.every(isMember) && members;
  return {
    members: seated ? seated.map((member, n) => ({ ...member, crowned: n === overlord })) : null,
    chosen: { rules: asked("rules") ?? rules, box: asked("box") ?? box },
    switches: {
      "open-hands": hands ? hands === "open" : open_hands,
      ...Object.fromEntries(rulings),
    },
  };
}

export class EarlySetup {
  constructor(party, language) {
    this.party = party;
    this.fewest = part(`${language}-setup`).querySelectorAll(".members > li").length;
    this.most = part(`${language}-rows`).children.length;
    party.members ??= Array.from({ length: this.fewest }, (_, avatar) => ({ name: "", avatar }));
  }

  /** Returns the control to focus, or null for a tap that only Python can answer. */
  tap(button) {
    const { id } = button;
    const { members, chosen, switches } = this.party;
    const [kind, which] = id.split("-");
    const [member, above] = [members[which], (Number(which) || members.length) - 1];
    if (id === "add-player") return this.add();
    if (kind === "remove" && member) return members.splice(which, 1) && "add-player";
    if (kind === "up" && member) {
      [members[above], members[which]] = [member, members[above]];
      return `up-${above}`;
    }
    if (kind === "avatar" && member) member.avatar = this.freeAvatar(member.avatar + 1);
    else if (kind === "crown" && member) {
      for (const other of members) other.crowned = other === member && !member.crowned;
    } else if (kind in chosen) chosen[kind] = which;
    else if (button.matches(".switch")) switches[id] = button.matches("[aria-pressed=false]");
    else return null;
    return id;
  }

  type(id, name) {
    this.party.members[id.split("-")[1]].name = name;
  }

  enter(id) {
    const { members } = this.party;
    const place = Number(id.split("-")[1]);
    if (place + 1 < members.length) return `name-${place + 1}`;
    return members[place].name.trim() && members.length < this.most ? this.add() : "start";
  }

  add() {
    return `name-${this.party.members.push({ name: "", avatar: this.freeAvatar(0) }) - 1}`;
  }

  freeAvatar(from) {
    const faces = [...part("faces").children].map((_, n, all) => (from + n) % all.length);
    return faces.find((face) => this.party.members.every(({ avatar }) => avatar !== face));
  }

  /** Fill in a copy of the empty screen. */
  fill(screen, language) {
    const { members, chosen, switches } = this.party;
    const rows = members.slice(0, this.most).map((member, n) => this.row(member, n, language));
    screen.querySelector(".members").replaceChildren(...rows);
    screen.getElementById("add-player").disabled = members.length >= this.most;
    for (const [kind, which] of Object.entries(chosen)) {
      const choice = screen.getElementById(`${kind}-${which}`);
      for (const option of choice?.parentNode.children ?? []) press(option, option === choice);
    }
    for (const [id, on] of Object.entries(switches)) {
      if (on !== undefined) press(screen.getElementById(id), on);
    }
  }

  row({ name, avatar, bot, crowned }, place, language) {
    const row = part(`${language}-rows`).children[place].cloneNode(true);
    const control = (kind) => row.querySelector(`#${kind}-${place}`);
    control("name").setAttribute("value", name.replace(/\p{Bidi_Control}/gu, ""));
    control("avatar").innerHTML = part(bot ? "bots" : "faces").children[avatar]?.outerHTML ?? "";
    control("remove").disabled = this.party.members.length <= this.fewest;
    press(control("crown"), Boolean(crowned));
    return row;
  }
}

function press(button, on) {
  button?.setAttribute("aria-pressed", on);
}

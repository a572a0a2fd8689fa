// Each tile is one element, which turns over and flies between the mat and the piles.

import { $, all, animate, make, picture } from "./dom.js";
import { words } from "./words.js";

const SPOTS = 36;
// So few tiles get a small mat, and are drawn larger.
const FEW = 12;
const TURN_MS = 350;
const elements = new Map();
let lastDeal;

function spot(number) {
  const mat = $("#mat");
  while (mat.children.length <= number) mat.append(make("div", { className: "spot" }));
  return mat.children[number];
}

function elementFor(key) {
  if (!elements.has(key)) {
    const back = make("img", { className: "back", alt: "" });
    const sides = make("span", { className: "sides" }, back, make("img", { className: "face", alt: "" }));
    const element = make("button", { className: "piece tile" }, sides);
    element.dataset.key = key;
    elements.set(key, element);
  }
  return elements.get(key);
}

function turn(element, tile, back) {
  if (!tile.picture && element.back !== back) {
    element.back = back;
    element.querySelector(".back").src = picture(back);
  }
  const face = element.querySelector(".face");
  const was = element.classList.contains("up");
  element.classList.toggle("up", Boolean(tile.picture));
  for (const mark of ["wanted", "taught", "dead"]) element.classList.toggle(mark, Boolean(tile[mark]));
  element.ariaLabel = tile.name ?? words("sim-face-down", { number: tile.spot + 1 });
  if (tile.picture && element.shows !== tile.picture) face.src = picture(tile.picture);
  element.shows = tile.picture;
  // Once it has turned over, nothing in the page says what it was.
  if (was && !tile.picture) setTimeout(() => element.shows || face.removeAttribute("src"), TURN_MS);
}

function fly(element, from, timing) {
  const to = element.getBoundingClientRect();
  if (!from.width || !to.width) return;
  const away = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  const frames = { transform: [away, "none"], transformOrigin: ["0 0", "0 0"], zIndex: [5, 5] };
  animate(element, frames, { duration: 650, easing: "cubic-bezier(.4, 0, .2, 1)", fill: "backwards", ...timing });
}

// The fewest tiles across that leave room for the whole pile.
function fit(pile) {
  const { clientWidth: width, clientHeight: height, childElementCount: count } = pile;
  let across = 2;
  while (across < count && (Math.ceil(count / across) * width) / across > height) across++;
  pile.style.setProperty("--across", across);
}

const resizes = new ResizeObserver((changes) => changes.forEach(({ target }) => fit(target)));

// A long pile widens its seat, and one that must be clicked widens it more.
function makeRoom(pile) {
  const share = Math.max(1, pile.childElementCount / 6) * (pile.querySelector(".wanted") ? 3 : 1);
  pile.parentNode.style.setProperty("--share", share);
  resizes.observe(pile);
  fit(pile);
}

export function showTiles(tiles, deal, back) {
  const piles = all(".pile");
  const home = (tile) => (tile.lost ? $("#lost") : tile.seat ? piles[tile.seat - 1] : spot(tile.spot));
  spot(SPOTS - 1);
  $("#mat").classList.toggle("small", tiles.length <= FEW);
  const moving = tiles.filter((tile) => elementFor(tile.key).parentNode !== home(tile));
  const from = moving.map((tile) => elementFor(tile.key).getBoundingClientRect());
  for (const [key, element] of elements) if (!tiles.some((tile) => tile.key === key)) element.remove();
  for (const tile of moving) home(tile).append(elementFor(tile.key));
  for (const tile of tiles) turn(elementFor(tile.key), tile, back);
  piles.forEach(makeRoom);
  if (deal && lastDeal !== undefined && deal !== lastDeal) dealOut(tiles);
  else moving.forEach((tile, n) => fly(elementFor(tile.key), from[n]));
  // Coming back to a game from a lesson or the lobby is no new deal.
  lastDeal = deal ?? lastDeal ?? null;
}

function dealOut(tiles) {
  const mat = $("#mat").getBoundingClientRect();
  const width = spot(0).offsetWidth;
  const heap = { x: mat.x + (mat.width - width) / 2, y: mat.y + (mat.height - width) / 2, width };
  tiles.forEach((tile, n) => fly(elementFor(tile.key), heap, { duration: 400, delay: ((n * 11) % SPOTS) * 14 }));
}
